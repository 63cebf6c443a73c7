import { canonicalJson, type Finding } from "@lehre/schema";
import { evaluate } from "../evaluate/evaluate.ts";
import { type Found, withExcerpts } from "../evaluate/findings.ts";
import { type Policy, policyOf, withRules } from "../evaluate/policy.ts";
import type { Tree } from "../tree/tree.ts";
import { debtsOf, UNEVALUABLE } from "./debts.ts";
import { followRenames, type Renames, reversed } from "./renames.ts";
import type { Snapshot } from "./snapshot.ts";
import { added, type Debt, keysOf, spend, type Tally, tallyFindings } from "./tally.ts";

/** The debts that some files had at an earlier time. */
export type History = (paths: readonly string[]) => Promise<readonly Debt[]>;

export async function debtsIn(policy: Policy, tree: Tree, paths: readonly string[]): Promise<Finding[]> {
  return withTheirLines(debtsOf(policy, await evaluate(policy, tree, paths)), tree);
}

/** A line's text tells which of several like findings is new. A link of a knot has none like it. */
export async function withTheirLines(debts: readonly Found[], tree: Tree): Promise<Finding[]> {
  const plain = debts.filter(({ knot }) => !knot);
  return [...(await withExcerpts(plain, tree)), ...debts.filter(({ knot }) => knot)];
}

/**
 * What `paths` have now and did not have before. The hook, the stop sweep and a branch comparison all ask
 * this. The past and the baseline are read only for files that have anything at all.
 */
export async function additions(
  now: readonly Finding[],
  history: History,
  baseline: () => Promise<Tally>,
): Promise<Finding[]> {
  if (now.length === 0) return [];
  const old = await history([...new Set(now.flatMap(({ path }) => path ?? []))]);
  const fresh = added(now, old, new Map());
  const accepted = fresh.length > 0 ? await baseline() : undefined;
  return accepted?.size ? added(now, old, accepted) : fresh;
}

/** A commit whose work git has brought in, by a merge or a change of branch. */
export interface Incoming {
  readonly tree: Tree;
  readonly renames: Renames;
}

/** Those of `fresh`, the additions among `now`, that no incoming commit had either. */
export async function withoutIncoming(
  fresh: Finding[],
  now: readonly Finding[],
  policy: Policy,
  incoming: readonly Incoming[] = [],
): Promise<Finding[]> {
  let left = fresh;
  for (const { tree, renames } of incoming) {
    // Counts decide, so each file is compared whole.
    const paths = new Set(left.map(({ path }) => path));
    const suspects = now.filter(({ path }) => paths.has(path));
    const unknown = new Set(await additions(suspects, historyIn(policy, tree, renames), async () => new Map()));
    left = left.filter((finding) => unknown.has(finding));
  }
  return left;
}

export function historyIn(policy: Policy, tree: Tree, renames: Renames = new Map()): History {
  return async (paths) => {
    const oldNames = reversed(renames);
    const asked = paths.map((path) => oldNames.get(path) ?? path);
    // Content rules see for themselves that a file is missing, without the cost of a listing.
    const listed = policy.rules.some(({ evaluator }) => evaluator.needs === "path")
      ? new Set(await tree.files())
      : undefined;
    const existing = asked.filter((path) => listed?.has(path) ?? true);
    return (await debtsIn(policy, tree, existing)).map(followRenames(renames, policy.languages));
  };
}

/**
 * The same for a commit with a ruleset of its own. A pattern that has followed a rename misses the files under their old
 * names, so there a rule that has changed also speaks as it was.
 */
export function historyUnderBoth(
  policy: Policy,
  { tree, ruleset }: Pick<Snapshot, "tree" | "ruleset">,
  renames: Renames,
): History {
  const today = historyIn(policy, tree, renames);
  if (
    renames.size === 0 ||
    ruleset?.status !== "loaded" ||
    canonicalJson(ruleset.value) === canonicalJson(policy.ruleset)
  )
    return today;
  const former = withRules(policyOf(ruleset.value, policy.languages), ({ id }) =>
    policy.rules.some((rule) => rule.id === id),
  );
  return async (paths) => {
    const debts = await today(paths);
    const known = tallyFindings(debts);
    const more = await historyIn(former, tree, renames)(paths);
    return [...debts, ...more.filter((debt) => keysOf(debt).filter((key) => !spend(known, key)).length > 0)];
  };
}

/** What was unevaluable tells nothing, so for such a file `fallback` speaks too. */
export function withFallback(history: History, fallback: History): History {
  return async (paths) => {
    const debts = await history(paths);
    const broken = debts.flatMap(({ rule_id, path }) => (rule_id === UNEVALUABLE && path !== null ? path : []));
    return broken.length === 0 ? debts : [...debts, ...(await fallback(broken))];
  };
}
