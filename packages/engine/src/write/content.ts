import type { Finding, SourceFacts } from "@lehre/schema";
import { added, spend, tally } from "../compare.ts";
import { evaluate, type Gap } from "../evaluate.ts";
import { findingOf, withExcerpts } from "../findings.ts";
import { type ActiveRule, isBlocking, readsContent } from "../rules.ts";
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
export async function addedByContent(allRules: readonly ActiveRule[], transition: Transition): Promise<Finding[]> {
  const { before, after, committed, changed } = transition;
  const contentRules = allRules.filter(readsContent);
  const covered = changed.filter((path) => contentRules.some(({ covers }) => covers(path)));
  const [importers] = await Promise.all([
    importersAffectedBy(contentRules, transition),
    listEarly(contentRules, covered, transition),
  ]);
  const paths = [...new Set([...covered, ...importers])];
  const rules = (await canAddImports(paths, transition))
    ? contentRules
    : contentRules.filter(({ evaluator }) => evaluator.needs !== "imports");

  const now = await evaluate(rules, after, paths);
  const suspects = [...new Set([...now.findings, ...now.gaps].flatMap(({ path }) => path ?? []))];
  if (suspects.length === 0) return [];

  const then = await evaluate(rules, before, suspects);
  const wereBroken = new Set(then.gaps.map(({ path }) => path));
  const repaired = new Set(now.findings.flatMap(({ path }) => (path !== null && wereBroken.has(path) ? path : [])));
  const lastGood = withFilesOf(before, committed);
  const old = [
    ...(await withExcerpts(then.findings, before)),
    ...(await withExcerpts((await evaluate(rules, lastGood, [...repaired])).findings, lastGood)),
  ];
  const broken = now.gaps.filter(({ path }) => !wereBroken.has(path)).map(brokenFileFinding);
  return [...added(await withExcerpts(now.findings, after), old), ...(await withExcerpts(broken, after))];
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
    if (facts.status !== "read" || old?.status !== "read") return true;
    const known = tally(spellings(old));
    if (!spellings(facts).every((spelling) => spend(known, spelling))) return true;
  }
  return false;
}

/** The old text is read among today's modules, so that only the repair counts, not all since the commit. */
function withFilesOf(listing: Tree, content: Tree): Tree {
  return { files: () => listing.files(), facts: (paths) => content.facts(paths), lines: (path) => content.lines(path) };
}

function brokenFileFinding({ path, cause, rules }: Gap): Finding {
  const authority = {
    id: "lehre/unevaluable",
    severity: rules.some(isBlocking) ? "blocking" : "advisory",
    rationale: "A file that cannot be read cannot be checked, and unchecked is not clean.",
    evaluator: { demand: `this file must stay readable for ${rules.map(({ id }) => id).join(", ")}` },
  } as const;
  return findingOf(authority, path, {
    detail: `the file could no longer be checked: ${cause.reason}`,
    next: "Make the change in one step that leaves the file valid.",
    subjects: ["unevaluable"],
    span: cause.span,
  });
}
