import {
  BASELINE_PATH,
  canonicalJson,
  type Finding,
  locateFaults,
  type Problem,
  RULESET_PATH,
  type Rule,
  type Ruleset,
  type Severity,
} from "@lehre/schema";
import { findingOf } from "../evaluate/findings.ts";
import { isBlocking } from "../evaluate/policy.ts";
import type { Change } from "../tree/change.ts";
import type { Tree } from "../tree/tree.ts";
import { patternExampleFaults } from "../validate/code-patterns.ts";
import { rulesetWeakenings } from "../weakening/project.ts";
import type { Write } from "../write/write.ts";

const CONTROL_PLANE = {
  id: "lehre/control-plane",
  severity: "blocking",
  rationale: "Whoever is held to the rules does not get to loosen them.",
  evaluator: { demand: "rules may be added and tightened; all else in .lehre is for a person or for lehre itself" },
} as const;

const LOADING = {
  id: "lehre/ruleset",
  severity: "blocking",
  rationale: "Without its rules lehre cannot tell a good write from a bad one.",
  evaluator: { demand: "the ruleset must load" },
} as const;

const ASK = "Leave it as it is and change the code instead. If that cannot work, tell the user why.";

// Without case, and without the dots and spaces that Windows drops: the file system may know no difference.
const STATE =
  /(?:^|\/)\.lehre[. ]*(?:$|\/(?:units|cache|proposals|counterexamples|baseline\.json|hook\.cjs|lines[. ]*\/[^/]+\/(?:state\.json|claims\.jsonl|closed\.json))[. ]*(?:$|\/))/i;
const RULESET = /(?:^|\/)\.lehre[. ]*\/ruleset\.json[. ]*$/i;

export function refusal(path: string, detail: string, next: string = ASK): Finding {
  return findingOf(CONTROL_PLANE, path, { detail, next, subjects: [detail] });
}

export async function controlPlaneFindings(
  change: Change,
  { ruleset: current, loadRuleset, committedRuleset, after, pasts }: Write,
): Promise<Finding[]> {
  const { path } = change;
  if (STATE.test(path)) {
    const next = "Use lehre's own commands, such as `lehre close UNIT`, `lehre propose` and `lehre scope claim`.";
    // The path is left out: to name a marker is to say how to forge one.
    return [{ ...refusal(path, "only lehre writes its own state", next), path: null }];
  }
  if (path !== RULESET_PATH) {
    return RULESET.test(path)
      ? [refusal(path, "a new ruleset would take its folder away from this project's rules")]
      : [];
  }

  if (change.kind === "delete") return [refusal(path, "the ruleset may not be deleted")];
  if (change.kind === "unknown") {
    return [refusal(path, `the result of this edit is unknown: ${change.because}`, "Write the whole file instead.")];
  }
  const next = await loadRuleset(change.content);
  if (next.status !== "loaded") {
    const isRepairStep = current.status === "broken" && next.status === "broken";
    return isRepairStep
      ? []
      : problemFindings(next.problems, "Correct this, so that the ruleset loads after the edit.");
  }
  const reference = current.status === "loaded" ? current : await committedRuleset();
  if (reference?.status !== "loaded") return [];
  const against = reference === current ? "" : " (against the committed version)";
  const weakenings = await rulesetWeakenings(reference.value, next.value, after, pasts);
  return [
    ...weakenings.map(({ message }) => refusal(path, message + against)),
    ...unapproved(reference.value, next.value),
    ...(await unsoundPatterns(reference.value, next, after)),
  ];
}

/** Once a rule is blocking its pattern cannot be corrected, and one that ast-grep refuses would deny every new file. */
async function unsoundPatterns(old: Ruleset, next: { value: Ruleset; text: string }, tree: Tree): Promise<Finding[]> {
  const blocked = new Set(old.rules.filter(isBlocking).map(({ id }) => id));
  const faults = await patternExampleFaults(next.value, tree, (rule) => isBlocking(rule) && !blocked.has(rule.id));
  const advice = "Correct the pattern or its examples. `lehre test --check JSON` shows what a check finds.";
  return locateFaults(next.text, faults).map(({ line, column, message }) => ({
    ...refusal(RULESET_PATH, message, advice),
    rationale: "A blocking rule cannot be changed later, so it must work when it is added.",
    line,
    column,
  }));
}

function unapproved(old: Ruleset, next: Ruleset): Finding[] {
  // An advisory rule may be edited at will, so another check under its id would be a new rule in disguise.
  const isKnown = ({ id, check }: Rule): boolean =>
    old.rules.some(
      (was) => was.id === id && (was.severity === "blocking" || canonicalJson(was.check) === canonicalJson(check)),
    );
  const propose = "Propose it with `lehre propose --file FILE`, and tell the user that it waits for them.";
  return (old.approval ? next.rules : [])
    .filter((rule) => !isKnown(rule))
    .map(({ id }) => refusal(RULESET_PATH, `rule ${id} is new, and here a person approves each new rule`, propose));
}

/** Why nothing can be written while the ruleset does not load. */
export function unusableRulesetFindings(status: "broken" | "newer", problems: readonly Problem[]): Finding[] {
  const next =
    status === "newer"
      ? "Ask the user to upgrade lehre. Do not edit the ruleset."
      : "Repair the ruleset first, keeping its rules. Until it loads, no other file can be written.";
  return problemFindings(problems, next);
}

/** The baseline is asked for only when a write has findings. Whether they are old cannot then be told. */
export function unusableBaselineFinding([first]: readonly Problem[], severity: Severity): Finding {
  const authority = { ...LOADING, id: "lehre/baseline", severity, evaluator: { demand: "the baseline must load" } };
  return findingOf(
    { ...authority, rationale: "Without it, old findings cannot be told from new ones." },
    BASELINE_PATH,
    {
      detail: `the baseline cannot be used: line ${first?.line}: ${first?.message}`,
      next: "Tell the user, who has to repair it.",
      subjects: ["baseline"],
    },
  );
}

function problemFindings(problems: readonly Problem[], next: string): Finding[] {
  return problems.map(({ line, column, field, message }) => {
    const detail = field === "" ? message : `${field}: ${message}`;
    const span = { line, column, endLine: line, endColumn: column };
    return findingOf(LOADING, RULESET_PATH, { detail, next, subjects: [detail], span });
  });
}
