import type { Finding } from "@lehre/schema";
import type { Evaluation } from "../evaluate/evaluate.ts";
import { findingOf } from "../evaluate/findings.ts";
import type { Gap } from "../evaluate/gap.ts";
import { isBlocking, type Policy } from "../evaluate/policy.ts";
import type { Suppression } from "../evaluate/suppressions.ts";

export const UNEVALUABLE = "lehre/unevaluable";
export const SUPPRESSION = "lehre/suppression";

/**
 * All that a change may not add to: findings, unevaluable files and suppressions of blocking rules.
 * They are all made findings, so that one comparison serves.
 */
export function debtsOf({ ruleset }: Policy, { findings, gaps, suppressions }: Evaluation): Finding[] {
  const blocking = new Set<string | null>(ruleset.rules.filter(isBlocking).map(({ id }) => id));
  const inForce = suppressions.filter(({ rule, flaw }) => flaw === undefined && blocking.has(rule));
  return [...findings, ...gaps.map(gapFinding), ...inForce.map(suppressionFinding)];
}

function gapFinding({ path, cause, rules }: Gap): Finding {
  const authority = {
    id: UNEVALUABLE,
    severity: rules.some(isBlocking) ? "blocking" : "advisory",
    rationale: "A file that cannot be read cannot be checked, and unchecked is not clean.",
    evaluator: { demand: `this file must stay readable for ${rules.map(({ id }) => id).join(", ")}` },
  } as const;
  return findingOf(authority, path, {
    detail: `the file cannot be checked: ${cause.reason}`,
    next: cause.status === "unparseable" ? "Leave the file valid after each change." : "Tell the user.",
    // By rule, so that to lead one more rule into a file that was broken already is an addition.
    subjects: (rules.some(isBlocking) ? rules.filter(isBlocking) : rules).map(({ id }) => id),
    span: cause.span,
  });
}

function suppressionFinding({ path, fact, rule, allowed }: Suppression): Finding {
  const authority = {
    id: SUPPRESSION,
    severity: "blocking",
    rationale: allowed[0]?.rationale ?? "An exception to a rule is a person's decision.",
    evaluator: { demand: `only a person makes an exception to ${rule}` },
  } as const;
  return findingOf(authority, path, {
    detail: `this comment makes a new exception to ${rule}`,
    next: "Change the code so that it keeps the rule. If that cannot work, tell the user why.",
    // With its reason and what it allows among its subjects, an old comment cannot be spent on something new.
    subjects: [
      `${rule}`,
      `${rule} -- ${fact.reason.replace(/\s+/g, " ")}`,
      ...allowed.flatMap(({ subjects }) => subjects.map((subject) => `${rule} ${subject}`)),
    ],
    span: fact.span,
  });
}
