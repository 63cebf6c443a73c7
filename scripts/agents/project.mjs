// The project that every scenario starts from.
const rule = (id, severity, rationale, check) => ({
  id,
  severity,
  sourceMode: "scaffolded-default",
  authority: { source: "The test" },
  rationale,
  check,
});
const RULES = [
  rule("store-knows-no-web", "blocking", "The store must work without the web.", {
    kind: "python-import",
    paths: ["shop/store/*"],
    forbid: ["shop.web.*"],
  }),
  rule("no-utils", "blocking", "A module is named for what it does.", {
    kind: "forbid-path",
    paths: ["utils.py", "scratch.ipynb"],
  }),
  rule("no-print", "advisory", "Use the logger.", {
    kind: "python-construct",
    paths: ["shop/*"],
    forbid: ["print-call"],
  }),
];
export const RULESET = ".lehre/ruleset.json";
export const BAD = "import shop.web.cart\n";
export const GOOD = "import os\n";
export const BODY = "import json\n\n\ndef total(rows):\n    count = 0\n    return count\n";
export const FILES = {
  [RULESET]: `${JSON.stringify({ version: 2, provenance: "lehre", mode: "brownfield", units: [], rules: RULES }, null, 2)}\n`,
  "shop/web/cart.py": "import shop.store.cart\n",
  "shop/web/page.py": `${BAD}PAGE = 1\n`,
  "shop/store/cart.py": BODY,
  "shop/store/old.py": "OLD = 1\n",
};
