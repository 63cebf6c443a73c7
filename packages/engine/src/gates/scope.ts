import { type Finding, LINES_PATH } from "@lehre/schema";
import { type Breach, breachesOf, type Lock } from "@lehre/scope";
import { listed } from "../checks/kind.ts";
import { findingOf } from "../evaluate/findings.ts";

/** A finding for each path that the open lines of work put out of scope. */
export function scopeFindings(locks: readonly Lock[], paths: readonly string[]): Finding[] {
  return locks.length === 0 ? [] : breachesOf(locks, paths).map(findingFor);
}

function findingFor({ path, locks, cause }: Breach): Finding {
  const slugs = listed(locks.map(({ slug }) => slug));
  const questions = locks.map(({ question }) => question).filter(Boolean);
  const { demand, detail, next } = {
    outside: {
      demand: `only ${listed(locks.flatMap((lock) => lock.in))} may change`,
      detail: `this file is outside the scope of ${slugs}`,
      next: "Leave this file as it was. If the answer needs it, tell the user why.",
    },
    excluded: {
      demand: `${listed(locks.flatMap((lock) => lock.out))} may not change`,
      detail: `${slugs} leaves this file alone on purpose`,
      next: "Leave this file as it was. If the answer needs it, tell the user why.",
    },
    unknown: {
      demand: "an open line of work must be readable",
      detail: locks.map(({ slug, fault }) => `${LINES_PATH}/${slug}/state.json cannot be used: ${fault}`).join("; "),
      next: "Tell the user, who has to put that right.",
    },
  }[cause];
  const rationale =
    questions.length > 0 ? `The work is to answer: ${questions.join(" And: ")}` : "The work stays with what was asked.";
  return findingOf({ id: "lehre/scope", severity: "blocking", rationale, evaluator: { demand } }, path, {
    detail,
    next,
    subjects: [slugs],
  });
}
