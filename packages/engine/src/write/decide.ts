import { type Finding, type Loaded, RULESET_PATH, type Ruleset, type Verdict } from "@lehre/schema";
import { evaluate } from "../evaluate.ts";
import { findingOf, inReadingOrder } from "../findings.ts";
import { type ActiveRule, activeRules, isBlocking, isGoverned, readsContent } from "../rules.ts";
import type { Tree } from "../tree.ts";
import type { Change } from "./change.ts";
import { addedByContent } from "./content.ts";
import { controlPlaneFindings, unusableRulesetFindings } from "./control-plane.ts";
import { orderFindings } from "./order.ts";

export interface Write {
  readonly changes: readonly Change[];
  readonly ruleset: Loaded<Ruleset>;
  readonly validatedUnits: ReadonlySet<string>;
  readonly before: Tree;
  readonly after: Tree;
  readonly committed: Tree;
  committedRuleset(): Promise<Loaded<Ruleset> | undefined>;
  /** Those of the paths that a sweep would not see, such as git-ignored ones. */
  unswept(paths: readonly string[]): Promise<ReadonlySet<string>>;
}

/** Takes a write through every gate, so that one denial tells all that is wrong with it. */
export async function decideWrite(write: Write): Promise<Verdict> {
  const { changes, ruleset } = write;
  const findings: Finding[][] = [];
  if (ruleset.status !== "newer") {
    for (const change of changes) findings.push(await controlPlaneFindings(change, ruleset, write.committedRuleset));
  }
  if (ruleset.status === "loaded") {
    const paths = changes.map(({ path }) => path).filter(isGoverned);
    findings.push(orderFindings(ruleset.value.units, write.validatedUnits, paths));
    findings.push(await ruleFindings(activeRules(ruleset.value), write));
  } else if (ruleset.status === "newer" || changes.some(({ path }) => path !== RULESET_PATH)) {
    findings.push(unusableRulesetFindings(ruleset.status, ruleset.problems));
  }
  return verdictOf(findings.flat());
}

export function verdictOf(findings: readonly Finding[]): Verdict {
  return { allowed: !findings.some(isBlocking), findings };
}

async function ruleFindings(rules: readonly ActiveRule[], write: Write): Promise<Finding[]> {
  const { changes, before, after, committed } = write;
  const pathsOf = (test: (change: Change) => boolean): string[] => changes.filter(test).map(({ path }) => path);

  const pathRules = rules.filter(({ evaluator }) => evaluator.needs === "path");
  const existing = new Set(pathsOf(({ existed }) => existed));
  const byPath = (
    await evaluate(
      pathRules,
      after,
      pathsOf(({ kind }) => kind !== "delete"),
    )
  ).findings.filter((finding) => isBlocking(finding) || !existing.has(finding.path ?? ""));

  const byContent = [
    ...changes.flatMap((change) => unknownContentFindings(rules, change)),
    ...(await addedByContent(rules, {
      before,
      after,
      committed,
      changed: pathsOf(({ kind }) => kind === "write"),
      createdOrDeleted: pathsOf(({ kind, existed }) => kind === (existed ? "delete" : "write")),
    })),
  ];
  // Asked last, because it costs a call of git and most writes have no finding.
  const unswept = await write.unswept(byContent.length > 0 ? pathsOf(() => true) : []);
  const seen = unswept.size === changes.length ? [] : byContent.filter(({ path }) => !unswept.has(path ?? ""));
  return [...byPath, ...seen].sort(inReadingOrder);
}

function unknownContentFindings(rules: readonly ActiveRule[], change: Change): Finding[] {
  if (change.kind !== "unknown") return [];
  const ids = rules
    .filter((rule) => isBlocking(rule) && readsContent(rule) && rule.covers(change.path))
    .map(({ id }) => id);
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
