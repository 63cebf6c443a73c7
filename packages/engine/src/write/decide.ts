import { type BaselineEntry, type Finding, type Problem, RULESET_PATH } from "@lehre/schema";
import { type Base, unexcused } from "../baseline/excuses.ts";
import type { Incoming } from "../compare/additions.ts";
import { withFollowedIgnores } from "../compare/followed.ts";
import { entriesOf } from "../compare/snapshot.ts";
import { beyond, tallyFindings } from "../compare/tally.ts";
import { editFindings } from "../evaluate/changes.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import { findingOf } from "../evaluate/findings.ts";
import { isBlocking, mayRead, type Policy, policyOf, withRules } from "../evaluate/policy.ts";
import { presented } from "../evaluate/present.ts";
import { orderFindings } from "../gates/build-order.ts";
import { controlPlaneFindings, unusableBaselineFinding, unusableRulesetFindings } from "../gates/control-plane.ts";
import { modelFindings } from "../gates/model.ts";
import { scopeFindings } from "../gates/scope.ts";
import type { Change } from "../tree/change.ts";
import type { Tree } from "../tree/tree.ts";
import { addedByContent } from "./content.ts";
import { oneForEachImport } from "./fan-in.ts";
import { couldHaveMoved, movesOf, withMoveAdvice, withoutMoved } from "./moves.ts";
import type { Write } from "./write.ts";

export interface Verdict {
  readonly allowed: boolean;
  /** Blocking findings deny the write. Advisory ones come along either way. */
  readonly findings: readonly Finding[];
}

/** Takes a write through every gate, so that one denial tells all that is wrong with it. */
export async function judgeWrite(write: Write): Promise<Verdict> {
  const { changes, ruleset } = write;
  const findings: Finding[][] = [];
  if (ruleset.status !== "newer") {
    for (const change of changes)
      findings.push(await controlPlaneFindings(change, write), await modelFindings(change, write));
  }
  if (ruleset.status === "loaded") {
    const policy = policyOf(ruleset.value, write.after.languages);
    const paths = changes.map(({ path }) => path);
    findings.push(scopeFindings(write.locks, paths));
    findings.push(orderFindings(ruleset.value.units, write.validatedUnits, paths.filter(policy.governs)));
    findings.push(await editFindings(policy, changes, write, write.bases));
    findings.push(await findingsBeyondMoves(policy, write));
    findings.push(await reminders(policy, write));
  } else if (ruleset.status === "newer" || changes.some(({ path }) => path !== RULESET_PATH)) {
    findings.push(unusableRulesetFindings(ruleset.status, ruleset.problems));
  }
  return verdictOf(findings.flat());
}

export function verdictOf(findings: readonly Finding[]): Verdict {
  return { allowed: !findings.some(isBlocking), findings };
}

/** Moves are looked for only when a write would be denied and one could be the cause, since that takes git. */
async function findingsBeyondMoves(policy: Policy, write: Write): Promise<Finding[]> {
  const findings = await ruleFindings(policy, write, []);
  if (!(await couldHaveMoved(findings.filter(isBlocking), policy, write))) return findings;
  const moves = await movesOf(write);
  const ruleset = moves.reduce((each, { renames }) => withFollowedIgnores(each, renames), policy.ruleset);
  return withMoveAdvice(
    moves.length > 0 ? await ruleFindings(policyOf(ruleset, policy.languages), write, moves) : findings,
    write,
  );
}

async function ruleFindings(policy: Policy, write: Write, moves: readonly Incoming[]): Promise<Finding[]> {
  const { changes, after, committed } = write;
  const pathsOf = (test: (change: Change) => boolean): string[] => changes.filter(test).map(({ path }) => path);
  let damage: readonly Problem[] | undefined;
  const baseline = async (): Promise<readonly BaselineEntry[]> => {
    const loaded = await write.baseline();
    if (loaded.status !== "loaded") damage = loaded.problems;
    return entriesOf({ baseline: loaded });
  };
  const base = async (): Promise<Base> => ({
    tree: committed,
    ruleset: undefined,
    baseline: await write.committedBaseline(),
    renames: new Map(),
  });

  const pathPolicy = withRules(policy, ({ evaluator }) => evaluator.needs === "path");
  const existing = new Set(pathsOf(({ existed }) => existed));
  const kept = pathsOf(({ kind }) => kind !== "delete");
  const misplaced = (await evaluate(pathPolicy, after, kept)).findings.filter(
    (finding) => isBlocking(finding) || !existing.has(finding.path ?? ""),
  );
  const byPath = await unexcused(
    pathPolicy,
    (excused) => withoutMoved(beyond(misplaced, excused), misplaced, pathPolicy, moves),
    baseline,
    base,
  );

  const unknown = changes.flatMap((change) => unknownContentFindings(policy, change));
  const unswept = await write.unswept(unknown.flatMap(({ path }) => path ?? []));
  const byContent = [
    ...unknown.filter(({ path }) => !unswept.has(path ?? "")),
    ...(await unexcused(policy, await addedByContent(write, policy, moves), baseline, base)),
  ];

  // What is wrong in the written files comes first, as the rest follows from it.
  const isElsewhere = ({ path }: Finding): number => Number(!changes.some((change) => change.path === path));
  const written = pathsOf(({ kind }) => kind === "write");
  const findings = (
    await presented([...byPath, ...(await oneForEachImport(byContent, written, after))], after, written)
  ).sort((a, b) => isElsewhere(a) - isElsewhere(b));
  if (!damage || findings.length === 0) return findings;
  return [unusableBaselineFinding(damage, findings.some(isBlocking) ? "blocking" : "advisory"), ...findings];
}

/** Two files cannot be written at once. So what a write leaves to be done denies nothing, and fails only a sweep. */
async function reminders(whole: Policy, { changes, before, after }: Write): Promise<Finding[]> {
  const policy = withRules(whole, ({ evaluator }) => evaluator.needs === "listing");
  if (!changes.some(({ kind, existed }) => kind === "delete" || !existed)) return [];
  const findingsIn = async (tree: Tree): Promise<readonly Finding[]> => (await evaluate(policy, tree, [])).findings;
  const now = await findingsIn(after);
  const fresh = now.length > 0 ? beyond(now, tallyFindings(await findingsIn(before))) : [];
  return (
    await presented(
      fresh,
      after,
      changes.map(({ path }) => path),
    )
  ).map((finding) =>
    isBlocking(finding)
      ? { ...finding, severity: "advisory", next: `${finding.next} The work is not finished until then.` }
      : finding,
  );
}

function unknownContentFindings(policy: Policy, change: Change): Finding[] {
  if (change.kind !== "unknown") return [];
  const ids = policy.rules.filter((rule) => isBlocking(rule) && mayRead(policy, rule, change.path)).map(({ id }) => id);
  const authority = {
    id: "lehre/inexact-edit",
    severity: "blocking",
    rationale: "An edit whose result is unknown cannot be checked, and unchecked is not clean.",
    evaluator: { demand: `the content of this file is checked by ${ids.join(", ")}` },
  } as const;
  const hit = {
    detail: `the result of this edit is unknown: ${change.because}`,
    next: "Read the file again, then send an edit that matches it exactly, or the whole file.",
    subjects: ["inexact-edit"],
  };
  return ids.length > 0 ? [findingOf(authority, change.path, hit)] : [];
}

/** `goesOn` tells that what has been read so far is kept for the next call. */
export function unfinishedFinding(seconds: number, goesOn: boolean): Finding {
  const authority = {
    id: "lehre/unfinished",
    severity: "blocking",
    rationale: "Unchecked is not clean.",
    evaluator: { demand: "a write is judged against the whole import graph" },
  } as const;
  const hit = goesOn
    ? {
        detail: "lehre has not yet read the whole import graph",
        next: "Retry the same write. lehre goes on where it stopped.",
      }
    : {
        detail: `lehre could not judge this write in ${seconds} seconds`,
        next: "Retry the same write once. If this comes again, tell the user that lehre's rules take too long here.",
      };
  return findingOf(authority, null, { ...hit, subjects: ["unfinished"] });
}
