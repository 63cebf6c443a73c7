import { type Construct, isPythonPath, loadRuleset, type Rule } from "@lehre/schema";
import { evaluate } from "./evaluate.ts";
import { policyOf } from "./policy.ts";
import type { Tree } from "./tree.ts";

type StarterRule = Omit<Rule, "evidence" | "check"> & { readonly check: object };

const NO_SECRETS: StarterRule = {
  id: "no-private-keys",
  severity: "blocking",
  sourceMode: "scaffolded-default",
  authority: { source: "CWE-798, Use of Hard-coded Credentials" },
  rationale: "A private key in the tree is in every clone, and stays in the history after it is deleted.",
  check: { kind: "forbid-path", paths: ["id_rsa", "id_ecdsa", "id_ed25519"] },
};

const PYTHON_RULES: readonly (readonly [Construct, source: string, rationale: string])[] = [
  [
    "bare-except",
    "PEP 8, Programming Recommendations",
    "A bare except also swallows Ctrl-C and SystemExit, and hides the error that would explain a failure.",
  ],
  [
    "mutable-default-arg",
    "The Python tutorial, Default Argument Values",
    "A default is made once, so whatever one call puts into it is there for the next.",
  ],
  [
    "wildcard-import",
    "PEP 8, Imports",
    "A wildcard hides where a name comes from, and lets another module add or replace names here.",
  ],
];

/** A first ruleset that the tree passes today: a rule that it already breaks starts as advisory. */
export async function starterRuleset(tree: Tree): Promise<object> {
  const files = await tree.files();
  const pythonRules = PYTHON_RULES.map(
    ([construct, source, rationale]): StarterRule => ({
      id: `no-${construct}`,
      severity: "blocking",
      sourceMode: "scaffolded-default",
      authority: { source },
      rationale,
      check: { kind: "python-construct", paths: ["*.py"], forbid: [construct] },
    }),
  );
  const rules = [...(files.some((path) => path.endsWith(".py")) ? pythonRules : []), NO_SECRETS];
  const hasCode = files.some((path) => isPythonPath(path) || /\.[cm]?[jt]sx?$/.test(path));
  const frame = { version: 2, provenance: "lehre", mode: hasCode ? "brownfield" : "greenfield" } as const;

  const candidate = loadRuleset(JSON.stringify({ ...frame, rules }));
  if (candidate.status !== "loaded") throw new Error("the starter ruleset does not load");
  const { findings, gaps } = await evaluate(policyOf(candidate.value), tree, files);
  const failing = new Set([
    ...findings.map(({ rule_id }) => rule_id),
    ...gaps.flatMap((gap) => gap.rules.map(({ id }) => id)),
  ]);
  return {
    ...frame,
    units: [],
    rules: rules.map((rule) => (failing.has(rule.id) ? { ...rule, severity: "advisory" } : rule)),
  };
}
