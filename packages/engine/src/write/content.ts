import type { Finding, SourceFacts } from "@lehre/schema";
import { additions, debtsIn, historyIn, withFallback } from "../additions.ts";
import { spend, type Tally, tally } from "../compare.ts";
import { type ActiveRule, type Policy, readsContent, withRules } from "../policy.ts";
import type { Tree } from "../tree.ts";
import { importersAffectedBy } from "./ripple.ts";

export interface Transition {
  readonly before: Tree;
  readonly after: Tree;
  /** What stands in for a file that was unevaluable before: the tree at `HEAD`. */
  readonly committed: Tree;
  /** The files that differ. */
  readonly changed: readonly string[];
  /** Those of them that exist on one side only. */
  readonly createdOrDeleted: readonly string[];
}

/** What a sweep with the content rules would show after a change and not before it. */
export async function addedByContent(
  whole: Policy,
  transition: Transition,
  baseline: () => Promise<Tally>,
): Promise<Finding[]> {
  const { before, after, committed, changed } = transition;
  const content = withRules(whole, readsContent);
  const covered = changed.filter((path) => content.rules.some(({ covers }) => covers(path)));
  const [importers] = await Promise.all([
    importersAffectedBy(content, transition),
    listEarly(content.rules, covered, transition),
  ]);
  const paths = [...new Set([...covered, ...importers])];
  const judgesImports = await canAddImports(paths, transition);
  const policy = withRules(content, ({ evaluator }) => judgesImports || evaluator.needs !== "imports");

  const history = withFallback(historyIn(policy, before), historyIn(policy, withFilesOf(before, committed)));
  return additions(await debtsIn(policy, after, paths), history, baseline);
}

/** Where it looks as if the tree must be listed, that runs beside the parsing instead of after it. */
async function listEarly(
  rules: readonly ActiveRule[],
  paths: readonly string[],
  { before, after }: Transition,
): Promise<void> {
  const importLines = async (tree: Tree, path: string): Promise<string> =>
    (await tree.lines(path)).filter((line) => line.includes("import")).join("\n");
  let looksNeeded = false;
  for (const path of paths) {
    if (!rules.some(({ evaluator, covers }) => evaluator.needs === "imports" && covers(path))) continue;
    looksNeeded ||= (await importLines(before, path)) !== (await importLines(after, path));
  }
  await Promise.all([looksNeeded && after.files(), after.facts(paths)]);
}

/** Most edits leave the imports alone. Those need no listing of the tree, which is the dearest part of a write. */
async function canAddImports(
  paths: readonly string[],
  { before, after, createdOrDeleted }: Transition,
): Promise<boolean> {
  if (createdOrDeleted.length > 0) return true;
  const spellings = ({ imports }: SourceFacts): string[] =>
    imports.map(({ names, typeOnly }) => JSON.stringify([names, typeOnly]));
  const oldFacts = await before.facts(paths);
  for (const [path, facts] of await after.facts(paths)) {
    const old = oldFacts.get(path);
    if (facts.status !== "read" || old?.status !== "read" || facts.suppressions.length + old.suppressions.length > 0)
      return true;
    const known = tally(spellings(old));
    if (!spellings(facts).every((spelling) => spend(known, spelling))) return true;
  }
  return false;
}

/** The old text is read among today's modules, so that only the repair counts, not all since the commit. */
function withFilesOf(listing: Tree, content: Tree): Tree {
  return { files: () => listing.files(), facts: (paths) => content.facts(paths), lines: (path) => content.lines(path) };
}
