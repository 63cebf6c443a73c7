import { claimProblems, ledgerOf, liveAmong, tracesTo } from "./claims.ts";
import { deliverableProblems, REPORT_FILE } from "./deliverable.ts";
import { CLAIMS_FILE, type Line, problemIn, resultsIn, STATE_FILE, stateOf } from "./line.ts";
import { pathsFault } from "./lock.ts";
import type { LineProblem } from "./results.ts";
import {
  choiceFault,
  fieldsOf,
  isFilled,
  itemsOf,
  METHODS,
  PHASES,
  rulesOf,
  SCOPE_RULES,
  type State,
  textsOf,
} from "./state.ts";

export function checkLine(line: Line, strict: boolean): LineProblem[] {
  const state = stateOf(line);
  return Array.isArray(state) ? state : problemsUnder(state, line, strict);
}

/** The same for a state that the line does not have yet. */
export function problemsUnder(state: State, line: Line, strict: boolean): LineProblem[] {
  const inState = (severity: LineProblem["severity"], faults: readonly unknown[]): LineProblem[] =>
    faults.filter(isFilled).map((fault) => ({ ...problemIn(line, STATE_FILE, fault), severity }));
  const isLocked = rulesOf(state) >= SCOPE_RULES;
  const isQualitative = isLocked && state.method === "qualitative";
  const results = resultsIn(line);
  // While a line is being set up, what it lacks is only a warning.
  const soft = strict || state.phase !== "bootstrap" ? "error" : "warning";
  const refused =
    "this line is qualitative, so it records no results; a question that is measured needs a line of its own";

  return [
    ...inState("error", [
      !isFilled(state.question) && "question is missing",
      choiceFault("phase", state.phase, PHASES),
      isLocked && pathsFault(state),
    ]),
    ...inState(soft, isLocked ? scopeFaults(state) : []),
    ...(isQualitative
      ? results.map((file) => problemIn(line, file, refused))
      : inState(results.length > 0 ? "error" : soft, [evaluationFault(state, line)])),
    ...claimProblems(line, state),
    ...deliverableProblems(line, state, strict),
    ...inState("warning", [lagOf(state, line)]),
  ];
}

function scopeFaults({ scope, method }: State): unknown[] {
  return [
    textsOf(fieldsOf(scope).in).length === 0 && "scope.in is empty; say what the answer covers",
    textsOf(fieldsOf(scope).out).length === 0 && "scope.out is empty; say what the answer leaves alone",
    choiceFault("method", method, METHODS),
  ];
}

export function missingEvaluation({ evaluation }: State): string[] {
  const fields = fieldsOf(evaluation);
  return ["metric", "baseline", "locked_at"].filter(
    (name) => !isFilled(fields[name]) && typeof fields[name] !== "number",
  );
}

function evaluationFault(state: State, { slug }: Line): string | undefined {
  const missing = missingEvaluation(state);
  return missing.length === 0
    ? undefined
    : `evaluation lacks ${missing.join(", ")}; a measured line fixes them before any result, with \`lehre scope lock ${slug}\``;
}

function lagOf({ phase }: State, line: Line): string | undefined {
  if (phase !== "concluded" && line.files.includes(REPORT_FILE))
    return `the phase is ${phase}, but the line has its report`;
  const hasWork = resultsIn(line).length > 0 || line.files.some((file) => file.startsWith("decisions/"));
  return phase === "bootstrap" && hasWork ? "the phase is bootstrap, but the line has results or decisions" : undefined;
}

/** Closing needs a strict check to pass, and a live claim for every in-scope item. */
export function closingProblems(state: State, line: Line): LineProblem[] {
  const live = liveAmong(ledgerOf(line).claims);
  const items = rulesOf(state) >= SCOPE_RULES ? itemsOf(state) : [];
  return [
    ...problemsUnder({ ...state, phase: "concluded" }, line, true),
    ...items
      .filter((item) => !live.some((claim) => tracesTo(claim, item)))
      .map(({ label, text }) => problemIn(line, CLAIMS_FILE, `${label} (${text}) has no live claim`)),
  ];
}
