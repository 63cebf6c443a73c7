// Plays a coding agent against the real hook, in a copy of examples/ledger. `npm start` runs it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const lehre = fileURLToPath(new URL("../apps/cli/dist/lehre.cjs", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "lehre-demo-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
cpSync(fileURLToPath(new URL("ledger", import.meta.url)), root, { recursive: true });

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

function run(args, expectedStatus, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [lehre, ...args], {
    cwd: root,
    input,
    encoding: "utf8",
  });
  if (status === expectedStatus) return (stderr || stdout).trimEnd();
  console.error(`lehre ${args.join(" ")} exited ${status}, not ${expectedStatus}\n${stdout}${stderr}`);
  process.exit(1);
}

function show(heading, output) {
  console.log(`\n${heading}\n\n${output.replace(/^(?=.)/gm, "    ")}`);
}

function agentWrites(heading, content, expectedStatus) {
  const file = join(root, "src/api/payments.py");
  const event = {
    hook_event_name: "PreToolUse",
    cwd: root,
    tool_name: "Write",
    tool_input: { file_path: file, content },
  };
  show(
    heading,
    run(["hook"], expectedStatus, JSON.stringify(event)) || "(The hook says nothing, and the write lands.)",
  );
  if (expectedStatus !== 0) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

agentWrites("1. The agent starts on the API before the domain is settled.", CORRECTED, 2);
show("2. It closes the domain first: lehre close domain", run(["close", "domain"], 0));
agentWrites("3. Its handler opens the database itself.", SHORTCUT, 2);
agentWrites("4. It takes the store as an argument instead.", CORRECTED, 0);
show("5. A sweep agrees: lehre gauge", run(["gauge"], 0));
show("6. Where the work stands: lehre status", run(["status"], 0));
