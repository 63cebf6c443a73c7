import { kindGuides } from "@lehre/engine/internal";

/** How to write a rule, for an agent's prompt and for its skills. */
export const RULE_GUIDE = `A rule is a JSON object:

    {"id": "api-knows-no-sql", "severity": "blocking", "sourceMode": "evidence-backed",
     "authority": {"source": "docs/architecture.md"}, "evidence": ["src/api/orders.py:3"],
     "rationale": "Handlers must be testable without a database.",
     "examples": {"violates": [{"path": "src/api/x.py", "content": "import sqlite3"}]},
     "check": {"kind": "python-import", "paths": ["src/api/*"], "forbid": ["sqlite3.*"]}}

sourceMode is "evidence-backed" (cite lines that you have read), "intent-derived" (add "quote", copied from the
ruleset's intent) or "scaffolded-default" (the authority alone). Name only an authority that exists.

Patterns are fnmatch: * crosses /. {name} in "paths" or "each" captures one name, and the check's other patterns get that
text. {_} matches any one name. Every check also takes "except", a list of exempt files.

- ${kindGuides().join("\n- ")}`;

export function runtimeGuide(model: string | undefined): string {
  if (model === undefined) return "";
  return `
A rule may also be an invariant of the running app, whose model is: ${model}

    {"id": "stock_stays_positive", "text": "Stock is never negative.", "kind": "state", "scope": READER,
     "check": "product.stock >= 0", "evidence": ["shop/stock.py:12"]}
    {"id": "export_is_private", "text": "Customers cannot export.", "kind": "response",
     "when": {"action": ACTION, "actor": ACTOR}, "check": "response.status in (401, 403)"}

A check is one Python expression that may call only sum, len, min, max, abs, all, any and round.`;
}
