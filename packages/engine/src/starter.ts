import { type Construct, isPythonPath, type Rule, type Ruleset } from "@lehre/schema";
import { evaluate } from "./evaluate.ts";
import { activeRules, isGoverned } from "./rules.ts";
import type { Tree } from "./tree.ts";

type StarterRule = Omit<Rule, "evidence">;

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
export async function starterRuleset(tree: Tree): Promise<Omit<Ruleset, "rules"> & { rules: StarterRule[] }> {
  const files = (await tree.files()).filter(isGoverned);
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
  const frame = { version: 1, provenance: "lehre", mode: hasCode ? "brownfield" : "greenfield" } as const;

  const candidate = { ...frame, units: [], rules: rules.map((rule) => ({ ...rule, evidence: [] })) };
  const { findings, gaps } = await evaluate(activeRules(candidate), tree, files);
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
