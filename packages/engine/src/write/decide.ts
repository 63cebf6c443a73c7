import { type BaselineEntry, type Finding, type Problem, RULESET_PATH } from "@lehre/schema";
import { type Base, unexcused } from "../baseline/excuses.ts";
import { entriesOf } from "../compare/snapshot.ts";
import { beyond } from "../compare/tally.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import { findingOf } from "../evaluate/findings.ts";
import { isBlocking, mayRead, type Policy, policyOf, withRules } from "../evaluate/policy.ts";
import { presented } from "../evaluate/present.ts";
import { orderFindings } from "../gates/build-order.ts";
import { controlPlaneFindings, unusableBaselineFinding, unusableRulesetFindings } from "../gates/control-plane.ts";
import { modelFindings } from "../gates/model.ts";
import { scopeFindings } from "../gates/scope.ts";
import type { Change, Write } from "./change.ts";
import { addedByContent } from "./content.ts";

export interface Verdict {
  readonly allowed: boolean;
  /** Blocking findings deny the write. Advisory ones come along either way. */
  readonly findings: readonly Finding[];
}

/** Takes a write through every gate, so that one denial tells all that is wrong with it. */
export async function decideWrite(write: Write): Promise<Verdict> {
  const { changes, ruleset } = write;
  const findings: Finding[][] = [];
  if (ruleset.status !== "newer") {
    for (const change of changes)
      findings.push(await controlPlaneFindings(change, write), await modelFindings(change, write));
  }
  if (ruleset.status === "loaded") {
    const policy = policyOf(ruleset.value);
    const paths = changes.map(({ path }) => path).filter(policy.governs);
    findings.push(
      scopeFindings(
        write.locks,
        changes.map(({ path }) => path),
      ),
    );
    findings.push(orderFindings(ruleset.value.units, write.validatedUnits, paths));
    findings.push(await ruleFindings(policy, write));
  } else if (ruleset.status === "newer" || changes.some(({ path }) => path !== RULESET_PATH)) {
    findings.push(unusableRulesetFindings(ruleset.status, ruleset.problems));
  }
  return verdictOf(findings.flat());
}

export function verdictOf(findings: readonly Finding[]): Verdict {
  return { allowed: !findings.some(isBlocking), findings };
}

async function ruleFindings(policy: Policy, write: Write): Promise<Finding[]> {
  const { changes, before, after, committed, otherSides, glance } = write;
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
  const misplaced = (
    await evaluate(
      pathPolicy,
      after,
      pathsOf(({ kind }) => kind !== "delete"),
    )
  ).findings.filter((finding) => isBlocking(finding) || !existing.has(finding.path ?? ""));
  const byPath = await unexcused(pathPolicy, async (excused) => beyond(misplaced, excused), baseline, base);

  const changed = pathsOf(({ kind }) => kind === "write");
  const createdOrDeleted = pathsOf(({ kind, existed }) => kind === (existed ? "delete" : "write"));
  const transition = { before, after, committed, otherSides, glance, changed, createdOrDeleted };
  const byContent = [
    ...changes.flatMap((change) => unknownContentFindings(policy, change)),
    ...(await unexcused(policy, (excused) => addedByContent(policy, transition, async () => excused), baseline, base)),
  ];
  // Asked last, because it costs a call of git and most writes have no finding.
  const unswept = await write.unswept(byContent.length > 0 ? pathsOf(() => true) : []);
  const seen = unswept.size === changes.length ? [] : byContent.filter(({ path }) => !unswept.has(path ?? ""));

  // What is wrong in the written files comes first, as the rest follows from it.
  const isElsewhere = ({ path }: Finding): number => Number(!changes.some((change) => change.path === path));
  const findings = (await presented([...byPath, ...seen], after, changed)).sort(
    (a, b) => isElsewhere(a) - isElsewhere(b),
  );
  if (!damage || findings.length === 0) return findings;
  return [unusableBaselineFinding(damage, findings.some(isBlocking) ? "blocking" : "advisory"), ...findings];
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

export function unfinishedFinding(): Finding {
  const authority = {
    id: "lehre/unfinished",
    severity: "blocking",
    rationale: "Unchecked is not clean.",
    evaluator: { demand: "a write is judged against the whole import graph" },
  } as const;
  const hit = {
    detail: "lehre has not yet read the whole import graph",
    next: "Retry the same write. lehre goes on where it stopped.",
    subjects: ["unfinished"],
  };
  return findingOf(authority, null, hit);
}
