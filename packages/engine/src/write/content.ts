import { type Finding, isConfiguration } from "@lehre/schema";
import { debtsIn, type Incoming, withoutIncoming, withTheirLines } from "../compare/additions.ts";
import { debtsOf, UNEVALUABLE } from "../compare/debts.ts";
import { added, beyond, type Debt, type Tally, tallyFindings } from "../compare/tally.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import { type Policy, withRules } from "../evaluate/policy.ts";
import { withFilesFrom } from "../tree/overlay.ts";
import { IMPORTS, type Tree } from "../tree/tree.ts";
import { affectedBy } from "./affected.ts";
import { withoutMoved } from "./moves.ts";
import type { Write } from "./write.ts";

/**
 * What a sweep with the content rules would show after a write and not before it. The result takes what the baseline
 * excuses, so that the baseline is read only for a write that adds something.
 */
export async function addedByContent(
  write: Write,
  whole: Policy,
  moves: readonly Incoming[],
): Promise<(excused: Tally) => Promise<Finding[]>> {
  const { before, after, committed } = write;
  const { policy, paths } = await affectedBy(write, whole);
  const debtsAt = async (tree: Tree, asked: readonly string[]): Promise<Finding[]> =>
    debtsOf(policy, await evaluate(policy, tree, asked));

  let now = await debtsAt(after, paths);
  if (now.length === 0) return async () => [];
  // Asked only now, because it costs a call of git and most writes have no finding.
  const changed = write.changes.map(({ path }) => path);
  const unswept = await write.unswept(changed);
  const swept = paths.filter((path) => !unswept.has(path));
  if (swept.length < paths.length) now = await debtsAt(after, swept);

  // A fault of the configuration shows only through the files that depend on it.
  const indebted = [...new Set(now.flatMap(({ path }) => path ?? []))];
  const asked = indebted.some((path) => isConfiguration(policy.languages, path)) ? await before.files() : indebted;
  // What is written can be read, unless its parser does not load. That is no old fault of the file.
  const unread = new Set<string | null>();
  for (const { path } of write.changes.filter(({ kind }) => kind === "write"))
    if ((await after.facts([path], IMPORTS)).get(path)?.status === "unreadable") unread.add(path);
  const old = (await debtsAt(before, asked)).filter(({ path }) => !unread.has(path));
  const broken = new Set(changed.filter((path) => old.some((debt) => isGapOf(debt, path))));
  const [suspects, known] = [await withTheirLines(now, after), await withTheirLines(old, before)];
  const unmoved = (fresh: readonly Finding[]): Promise<Finding[]> =>
    withoutMoved(
      fresh,
      suspects,
      withRules(whole, ({ id }) => fresh.some(({ rule_id }) => rule_id === id || rule_id.startsWith("lehre/"))),
      moves,
    );
  if (broken.size === 0) return (excused) => unmoved(added(suspects, known, excused));

  // What was unevaluable tells nothing, so its version at `HEAD` speaks for it. That is read among today's modules, so
  // that only the repair counts, not all since the commit.
  const repaired = await debtsIn(policy, withFilesFrom(committed, broken, before), asked);
  // To resolve a conflict is to repair a file, which may keep what either side had.
  const sides = ((await write.otherSides?.()) ?? []).map((side) => ({
    tree: withFilesFrom(side, broken, before),
    renames: new Map(),
  }));
  const history = [...known, ...beyond(repaired, tallyFindings(known))];
  return async (excused) => withoutIncoming(await unmoved(added(suspects, history, excused)), suspects, policy, sides);
}

function isGapOf(debt: Debt, path: string): boolean {
  return debt.rule_id === UNEVALUABLE && debt.path === path;
}
