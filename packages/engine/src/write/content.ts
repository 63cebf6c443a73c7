import { type Finding, isSourcePath } from "@lehre/schema";
import { additions, debtsIn, type History, historyIn, withoutIncoming } from "../compare/additions.ts";
import { UNEVALUABLE } from "../compare/debts.ts";
import { beyond, type Debt, type Tally } from "../compare/tally.ts";
import { inReadingOrder } from "../evaluate/findings.ts";
import { mayRead, type Policy, readsContent, readsImports, withRules } from "../evaluate/policy.ts";
import type { Tree } from "../tree/tree.ts";
import type { Transition } from "./change.ts";
import { isHarmlessToImports } from "./harmless.ts";
import { newImports } from "./new-imports.ts";
import { importersAffectedBy } from "./ripple.ts";

/** What a sweep with the content rules would show after a change and not before it. */
export async function addedByContent(
  whole: Policy,
  transition: Transition,
  baseline: () => Promise<Tally>,
): Promise<Finding[]> {
  const { changed } = transition;
  const isHarmless = await isHarmlessToImports(whole, transition);
  const content = withRules(whole, (rule) => readsContent(rule) && !(isHarmless && readsImports(rule)));
  const read = changed.filter((path) => content.rules.some((rule) => mayRead(content, rule, path)));
  const importers = await importersAffectedBy(content, transition);
  const paths = [...new Set([...read, ...importers])];
  const judgesImports = await canAddImports(read, transition);
  const needed = withRules(content, (rule) => judgesImports || !readsImports(rule));
  const { policy, found = [] } = needed.rules.some(({ evaluator }) => evaluator.needs === "graph")
    ? await (await import("./nearby.ts")).nearTheEdit(needed, transition, baseline)
    : { policy: needed };

  const unexcused = found.length > 0 ? beyond(found, await baseline()) : [];
  return [...(await addedTo(paths, policy, read, transition, baseline)), ...unexcused.sort(inReadingOrder)];
}

/** `read` are the changed files that a rule reads. */
async function addedTo(
  paths: readonly string[],
  policy: Policy,
  read: readonly string[],
  transition: Transition,
  baseline: () => Promise<Tally>,
): Promise<Finding[]> {
  const { before, after } = transition;
  const now = await debtsIn(policy, after, paths);
  if (now.length === 0) return [];
  const broken = new Set(
    [...(await before.facts(read))].filter(([, { status }]) => status !== "read").map(([path]) => path),
  );
  const history: History = async (asked) => {
    const debts = await historyIn(policy, before)(asked);
    if (broken.size === 0) return debts;
    // What was unevaluable tells nothing, so its version at `HEAD` speaks for it.
    const repaired = await historyIn(policy, withFilesFrom(transition.committed, broken, before))(asked);
    const isOwnGap = ({ rule_id, path }: Debt): boolean => rule_id === UNEVALUABLE && broken.has(path ?? "");
    return [...debts.filter(isOwnGap), ...repaired.filter((debt) => !isOwnGap(debt))];
  };
  const fresh = await additions(now, history, baseline);
  if (fresh.length === 0 || broken.size === 0) return fresh;
  // To resolve a conflict is to repair a file, which may keep what either side had.
  const sides = (await transition.otherSides?.()) ?? [];
  const incoming = sides.map((side) => ({ tree: withFilesFrom(side, broken, before), renames: new Map() }));
  return withoutIncoming(fresh, now, policy, incoming);
}

/** Most edits leave the imports alone. Those need no listing of the tree, which is the dearest part of a write. */
async function canAddImports(
  paths: readonly string[],
  { before, after, createdOrDeleted }: Transition,
): Promise<boolean> {
  if (createdOrDeleted.some(isSourcePath)) return true;
  const [old, now] = [await before.facts(paths), await after.facts(paths)];
  return [...now].some(([path, facts]) => newImports(old.get(path), facts)?.length !== 0);
}

/** The old text is read among today's modules, so that only the repair counts, not all since the commit. */
function withFilesFrom(donor: Tree, paths: ReadonlySet<string>, base: Tree): Tree {
  return {
    files: () => base.files(),
    facts: async (asked) =>
      new Map([
        ...(await base.facts(asked.filter((path) => !paths.has(path)))),
        ...(await donor.facts(asked.filter((path) => paths.has(path)))),
      ]),
    lines: (path) => (paths.has(path) ? donor : base).lines(path),
  };
}
