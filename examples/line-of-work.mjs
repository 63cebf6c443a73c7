// Walks one line of work from open to close. Build first, then: node examples/line-of-work.mjs
import { agentWrites, run, show } from "./stage.mjs";

const scope = (heading, expectedStatus, command, ...args) =>
  show(heading, run(["scope", command, "overpayment", ...args], expectedStatus));
const claim = (heading, expectedStatus, trace, statement, proof) =>
  scope(heading, expectedStatus, "claim", "--trace", trace, "--statement", statement, "--proof", proof);

const question = ["--question", "Can an invoice be paid too much?", "--method", "qualitative"];
const items = ["--in", "the rule for a payment", "--in", "a way to show it", "--out", "how invoices are stored"];
scope("1. The user's question becomes a line of work.", 0, "open", ...question, ...items, "--in-path", "src/domain/*");

agentWrites("2. The agent drifts into the documentation.", "docs/storage.md", "# Storage\n", 2);
claim("3. It reports what nobody asked.", 1, "storage", "The table has no index.", "src/domain/invoices.py");
claim("4. It answers the first item.", 0, "S1", "A payment is checked in one place.", "src/domain/invoices.py:1");
scope("5. That is not yet the whole answer.", 1, "close");

agentWrites("6. A write in scope lands.", "src/domain/overpayment.md", "Pay 101 on an invoice of 100.\n", 0);
claim("7. It answers the second item.", 0, "a way to show it", "One payment shows it.", "src/domain/overpayment.md:1");
scope("8. Where the line stands.", 0, "status");
scope("9. The user closes it.", 0, "close");
agentWrites("10. The lock is lifted.", "docs/storage.md", "# Storage\n", 0);
