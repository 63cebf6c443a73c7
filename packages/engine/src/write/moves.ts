// A move is no new violation, but an agent makes one in several writes. So a write is also compared with the time before.

import { type Finding, isSource, languageOf } from "@lehre/schema";
import { type Incoming, withoutIncoming } from "../compare/additions.ts";
import { followRenames, reversed } from "../compare/renames.ts";
import { spend, tally } from "../compare/tally.ts";
import type { Found } from "../evaluate/findings.ts";
import { filesOf } from "../evaluate/narrow.ts";
import { type Policy, readsImports, readsNames } from "../evaluate/policy.ts";
import { filesMentioning } from "../tree/text.ts";
import type { Tree } from "../tree/tree.ts";
import type { Write } from "./write.ts";

const MAX_CANDIDATES = 200;

/** Whether a move could explain one of the findings: the write makes a file, or they are about another of the project. */
export async function couldHaveMoved(findings: readonly Finding[], policy: Policy, write: Write): Promise<boolean> {
  if (findings.length > 0 && write.changes.some(({ existed }) => !existed)) return true;
  const acrossFiles = new Set(
    policy.rules.filter((rule) => readsImports(rule) || readsNames(rule)).map(({ id }) => id),
  );
  const suspects = findings.filter(({ rule_id }) => acrossFiles.has(rule_id));
  if (suspects.length === 0 || suspects.some(({ chain }) => chain && chain.length > 1)) return suspects.length > 0;
  const words = new Set(suspects.flatMap(({ subjects }) => subjects.flatMap((subject) => subject.split(" "))));
  return (await write.after.files()).some((path) =>
    words.has(languageOf(policy.languages, path)?.moduleId(path) ?? path),
  );
}

/** The earlier trees since which a file has moved, counting the moves that this write completes. */
export async function movesOf(write: Write): Promise<Incoming[]> {
  const { changes, before, after } = write;
  const created = changes.filter(({ kind, existed }) => kind === "write" && !existed).map(({ path }) => path);
  const deleted = changes.filter(({ kind }) => kind === "delete").map(({ path }) => path);
  const present = new Set(await after.files());
  const moves: Incoming[] = [];
  for (const past of [
    { tree: before, renames: new Map<string, string>(), touched: [] },
    ...((await write.recent?.()) ?? []),
  ]) {
    const renames = new Map(past.renames);
    for (const path of created) {
      const gone = [...deleted, ...past.touched].filter((each) => !present.has(each) && !renames.has(each));
      const origin = await likest(path, after, gone, past.tree);
      if (origin !== undefined) renames.set(origin, path);
    }
    if (renames.size > 0) moves.push({ tree: past.tree, renames });
  }
  return moves;
}

/** As git has it, two files are the same if half of their text is. */
async function likest(
  path: string,
  tree: Tree,
  candidates: readonly string[],
  theirs: Tree,
): Promise<string | undefined> {
  const sizeOf = (lines: Iterable<string>): number => [...lines].reduce((sum, line) => sum + line.length, 0);
  const lines = await tree.lines(path);
  let [best, bestShare] = [undefined as string | undefined, 0.499];
  for (const candidate of candidates.slice(0, MAX_CANDIDATES)) {
    const others = await theirs.lines(candidate);
    const left = tally(others);
    const share = sizeOf(lines.filter((line) => spend(left, line))) / Math.max(sizeOf(lines), sizeOf(others), 1);
    if (share > bestShare) [best, bestShare] = [candidate, share];
  }
  return best;
}

/** Those of `fresh`, the additions among `now`, that have not merely come along with a moved file. */
export async function withoutMoved(
  fresh: readonly Found[],
  now: readonly Finding[],
  policy: Policy,
  moves: readonly Incoming[],
): Promise<Finding[]> {
  let left = [...fresh];
  for (const move of moves) {
    const oldNames = reversed(move.renames);
    const back = followRenames(oldNames, policy.languages);
    const isMoved = (finding: Found): boolean =>
      `${back(finding).subjects}` !== `${finding.subjects}` ||
      [finding.path, ...filesOf(finding), ...(finding.knot?.members.keys() ?? [])].some((path) =>
        oldNames.has(path ?? ""),
      );
    const still = new Set(await withoutIncoming(left.filter(isMoved), now, policy, [move]));
    left = left.filter((finding) => !isMoved(finding) || still.has(finding));
  }
  return left;
}

/** While its old file is still there, a move looks like a copy. */
export async function withMoveAdvice(
  findings: readonly Finding[],
  { changes, before, after }: Write,
): Promise<Finding[]> {
  const advised = [...findings];
  for (const { path } of changes.filter(({ kind, existed }) => kind === "write" && !existed)) {
    const at = advised.findIndex(
      (finding) => finding.path === path && finding.severity === "blocking" && finding.line !== null,
    );
    const finding = advised[at];
    if (!finding) continue;
    const line = (await after.lines(path))[(finding.line ?? 1) - 1] ?? "";
    const sources = (await before.files()).filter((each) => isSource(before.languages, each));
    const twin = await likest(path, after, await filesMentioning(before, sources, [line]), before);
    if (twin !== undefined && (await after.files()).includes(twin))
      advised[at] = {
        ...finding,
        next: `${finding.next} If you are moving ${twin} here, use \`git mv\`: what it has already is then no new finding.`,
      };
  }
  return advised;
}
