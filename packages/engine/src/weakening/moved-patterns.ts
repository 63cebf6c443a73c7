// A rename can leave a pattern with nothing to match. That is a weakening, and the edit that mends it is none.
import {
  captureNames,
  type Fault,
  type FieldPath,
  fileBinder,
  fileMatcher,
  isSource,
  type Ruleset,
  setField,
} from "@lehre/schema";
import { reversed } from "../compare/renames.ts";
import type { Past } from "../compare/snapshot.ts";
import { type PlacedList, patternListsOf } from "../evaluate/pattern-lists.ts";
import { isBlocking, policyOf, withRules } from "../evaluate/policy.ts";
import type { Selector, Target } from "../patterns/list.ts";
import type { Tree } from "../tree/tree.ts";

/** A list whose files are followed when they move. */
interface PatternList extends PlacedList, Pick<Selector, "matcher"> {
  targets(tree: Tree, patterns: readonly string[]): Promise<readonly Target[]>;
}

/** One list in two rulesets, each with the files of its time. */
interface ListChange {
  readonly old: PatternList;
  readonly next: PatternList;
  readonly before: ReadonlyMap<string, Target>;
  readonly after: ReadonlyMap<string, Target>;
  readonly past: Past;
  readonly tree: Tree;
}

interface Move {
  readonly from: Target;
  readonly to: Target;
}

/** The patterns of `next` that match nothing, because their files have moved and no pattern has followed them. */
export async function emptiedPatterns(old: Ruleset, next: Ruleset, past: Past, tree: Tree): Promise<Fault[]> {
  const faults: Fault[] = [];
  for await (const change of listChanges(old, next, past, tree, ({ exempts }) => !exempts)) {
    const { owner, field, path, patterns } = change.next;
    for (const pattern of change.old.patterns.filter((each) => patterns.includes(each))) {
      const moves = await movesFrom(pattern, change);
      const [lost] = unmatched(moves, await followersOf(pattern, moves, change), change);
      if (!lost) continue;
      const { from, to } = lost;
      const cause = from.path === to.path ? `${to.path} has another name` : `${from.path} has moved to ${to.path}`;
      faults.push({
        path: [...path, patterns.indexOf(pattern)],
        message: `in ${owner}, ${JSON.stringify(pattern)} of ${field.join(".")} matches nothing now, as ${cause}; let the pattern follow`,
      });
    }
  }
  return faults;
}

/** `old` with those edits of `next` that only let a pattern follow its files. */
export async function withFollowedPatterns(old: Ruleset, next: Ruleset, past: Past, tree: Tree): Promise<Ruleset> {
  const followed = structuredClone(old);
  const isEdited = (was: PatternList, is: PatternList): boolean => `${was.patterns}` !== `${is.patterns}`;
  for await (const change of listChanges(old, next, past, tree, isEdited)) {
    const { patterns } = change.next;
    const kept = new Set(change.old.patterns);
    for (const pattern of change.old.patterns) {
      const moves = await movesFrom(pattern, change);
      const followers = await followersOf(pattern, moves, change);
      for (const follower of followers) kept.add(follower);
      const isReplaced = followers.length > 0 && unmatched(moves, followers, change).length === 0;
      if (isReplaced && !patterns.includes(pattern)) kept.delete(pattern);
    }
    replaceAt(followed, change.old.path, [...new Set([...patterns.filter((each) => kept.has(each)), ...kept])]);
  }
  return followed;
}

function followedLists(ruleset: Ruleset, { languages }: Tree): PatternList[] {
  const settings = withRules(policyOf(ruleset, languages), isBlocking);
  return patternListsOf(settings).flatMap((list): PatternList[] => {
    const { selector, covers } = list;
    if (!selector) return [];
    const targets: PatternList["targets"] = (tree, patterns) => selector.targets(tree, patterns, { settings, covers });
    return [{ ...list, targets, matcher: selector.matcher }];
  });
}

async function* listChanges(
  old: Ruleset,
  next: Ruleset,
  past: Past,
  tree: Tree,
  isWanted: (old: PatternList, next: PatternList) => boolean,
): AsyncGenerator<ListChange> {
  // Edits of source files alone take no name from any file.
  const files = new Set(await tree.files());
  if (past.touched.every((path) => isSource(tree.languages, path) && files.has(path))) return;
  const byPath = (targets: readonly Target[]): Map<string, Target> => new Map(targets.map((each) => [each.path, each]));
  const nextLists = new Map(followedLists(next, tree).map((list) => [`${list.owner} ${list.field}`, list]));
  for (const was of followedLists(old, tree)) {
    const is = nextLists.get(`${was.owner} ${was.field}`);
    if (!is || was.patterns.length === 0 || !isWanted(was, is)) continue;
    const patterns = [...was.patterns, ...is.patterns];
    const [before, after] = [byPath(await was.targets(past.tree, patterns)), byPath(await is.targets(tree, patterns))];
    yield { old: was, next: is, before, after, past, tree };
  }
}

/** Where the files of a pattern are now. Empty if it still matches some, or if they were deleted. */
async function movesFrom(pattern: string, { old, next, before, after, past, tree }: ListChange): Promise<Move[]> {
  const isLeft = next.matcher(pattern);
  const left = [...after.values()].filter(isLeft);
  // An empty file that stays behind, as that of a package may, is no code to check.
  for (const target of left) if (!(await isEmpty(tree, target))) return [];
  const matched = [...before.values()].filter(old.matcher(pattern));
  const moves = matched.flatMap((from) => {
    const to = after.get(past.renames.get(from.path) ?? from.path);
    return to && !isLeft(to) ? { from, to } : [];
  });
  // git takes any empty file for a rename of any other, so those count only where there is nothing else.
  const telling: Move[] = [];
  for (const move of moves) if (!(await isEmpty(tree, move.to))) telling.push(move);
  if (telling.length > 0 || moves.length === 0 || left.length > 0) return telling;
  for (const target of matched) if (!(await isEmpty(past.tree, target))) return [];
  return moves;
}

/** The patterns of the next list that mean for the moved files what `pattern` meant. */
async function followersOf(pattern: string, moves: readonly Move[], change: ListChange): Promise<string[]> {
  const { old, next } = change;
  const followers: string[] = [];
  for (const candidate of next.patterns) {
    const matches = next.matcher(candidate);
    const taken = moves.filter(({ to }) => matches(to));
    const isSound = async (): Promise<boolean> =>
      taken.some(
        (move) =>
          keepsItsBreadth(pattern, candidate, move, old.exempts ?? false) && keepsItsCaptures(pattern, candidate, move),
      ) && !(await takesOthers(matches, change));
    if (taken.length > 0 && (old.patterns.includes(candidate) || (await isSound()))) followers.push(candidate);
  }
  return followers;
}

function unmatched(moves: readonly Move[], patterns: readonly string[], { next }: ListChange): Move[] {
  const matchers = patterns.map(next.matcher);
  return moves.filter(({ to }) => !matchers.some((matches) => matches(to)));
}

/**
 * Files that are still to be written count too. So `api/*` may become `web/*` but not `web/orders.py`, and an exemption
 * the other way round: a pattern may gain or lose only as many names as the path has.
 */
function keepsItsBreadth(pattern: string, candidate: string, { from, to }: Move, exempts: boolean): boolean {
  const names = (text: string): number => text.split(/[./]/).filter((name) => /[^*?]/.test(name)).length;
  const stars = (text: string): number => text.split("*").length;
  const [gained, deeper] = [names(candidate) - names(pattern), names(to.path) - names(from.path)];
  return exempts ? gained >= Math.min(0, deeper) && stars(candidate) <= stars(pattern) : gained <= Math.max(0, deeper);
}

/** Captures that take another part of the path would make other groups. */
function keepsItsCaptures(pattern: string, candidate: string, { from, to }: Move): boolean {
  const [old, next] = [fileBinder(pattern)(from.path), fileBinder(candidate)(to.path)];
  return (
    `${captureNames(pattern)}` === `${captureNames(candidate)}` && `${[...(old ?? [])]}` === `${[...(next ?? [])]}`
  );
}

/** Whether a pattern exempts an old file that was not exempt, or takes one from a rival list. */
async function takesOthers(matches: (target: Target) => boolean, change: ListChange): Promise<boolean> {
  const { old, before, after, past, tree } = change;
  const [oldNames, own, isRivals] = [
    reversed(past.renames),
    old.patterns.map(old.matcher),
    fileMatcher(old.rivals ?? []),
  ];
  for (const target of [...after.values()].filter(matches)) {
    const was = before.get(oldNames.get(target.path) ?? target.path);
    const isForeign = was && !own.some((each) => each(was)) && (old.exempts || isRivals(was.path));
    if (isForeign && !(was.path !== target.path && (await isEmpty(tree, target)))) return true;
  }
  return false;
}

async function isEmpty(tree: Tree, { path }: Target): Promise<boolean> {
  return (await tree.lines(path)).every((line) => line.trim() === "");
}

/** A field that holds one pattern takes the first. */
function replaceAt(document: object, path: FieldPath, patterns: readonly string[]): void {
  const old = path.reduce<object>((value, key) => Reflect.get(value, key), document);
  setField(document, path, Array.isArray(old) ? patterns : patterns[0]);
}
