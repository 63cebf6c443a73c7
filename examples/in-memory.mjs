// Sweeps a project and judges two writes to it, with rules and files that exist only in memory.
import { decideWrite, evaluate, memoryTree, parseRuleset } from "@lehre/engine";
import { javascript } from "@lehre/javascript";
import { verdictText } from "@lehre/report";

const ruleset = parseRuleset({
  version: 2,
  provenance: "lehre",
  mode: "brownfield",
  rules: [
    {
      id: "ui-knows-no-db",
      severity: "blocking",
      sourceMode: "scaffolded-default",
      authority: { source: "Hexagonal Architecture (Cockburn)" },
      rationale: "Views must be testable without a database.",
      check: { kind: "js-import", paths: ["src/ui/*"], forbid: ["src/db/*"] },
    },
  ],
});

const SHORTCUT = 'import { rows } from "../db/rows.ts";\n';
const tree = memoryTree({ "src/db/rows.ts": "export const rows = [];\n", "src/ui/old.ts": SHORTCUT }, [javascript]);

const { violations } = await evaluate(ruleset, tree);
console.log("sweep:", ...violations.map(({ path }) => path));

console.log(verdictText(await decideWrite(ruleset, tree, [{ path: "src/ui/cart.ts", content: SHORTCUT }])));

// A violation that is there already does not block new work on its file.
const edit = { path: "src/ui/old.ts", content: `${SHORTCUT}export const count: number = rows.length;\n` };
console.log("allowed:", (await decideWrite(ruleset, tree, [edit])).allowed);
