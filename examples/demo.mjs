// Plays a coding agent against the real hook, in a copy of examples/ledger. `npm start` runs it.
import { agentWrites, run, show } from "./stage.mjs";

const HANDLER = "src/api/payments.py";

const SHORTCUT = `from decimal import Decimal

from storage.sqlite import SqliteInvoices


def pay(number: str, amount: str) -> dict:
    invoices = SqliteInvoices("ledger.db")
    invoice = invoices.get(number).pay(Decimal(amount))
    invoices.save(invoice)
    return {"owed": str(invoice.owed)}
`;

const CORRECTED = `from decimal import Decimal

from domain.invoices import Invoices


def pay(invoices: Invoices, number: str, amount: str) -> dict:
    invoice = invoices.get(number).pay(Decimal(amount))
    invoices.save(invoice)
    return {"owed": str(invoice.owed)}
`;

agentWrites("1. The agent starts on the API before the domain is settled.", HANDLER, CORRECTED, 2);
show("2. It closes the domain first: lehre close domain", run(["close", "domain"], 0));
agentWrites("3. Its handler opens the database itself.", HANDLER, SHORTCUT, 2);
agentWrites("4. It takes the store as an argument instead.", HANDLER, CORRECTED, 0);
show("5. A sweep agrees: lehre gauge", run(["gauge"], 0));
show("6. Where the work stands: lehre status", run(["status"], 0));
