import { isRecord } from "@lehre/schema";
import { entriesOf, ledgerOf } from "./claims.ts";
import { type Line, objectIn, problemIn, STATE_FILE } from "./line.ts";
import type { LineProblem } from "./results.ts";
import {
  choiceFault,
  DELIVERABLES,
  fieldsOf,
  isFilled,
  rulesOf,
  SCOPE_RULES,
  STANDARDS_RULES,
  type State,
  textsOf,
} from "./state.ts";

export const REPORT_FILE = "to_human/report.md";

export function deliverableProblems(line: Line, state: State, strict: boolean): LineProblem[] {
  const { deliverable, phase, direction } = state;
  const isConcluding = phase === "concluded" || direction === "conclude" || line.files.includes(REPORT_FILE);
  const inState = (message: string): LineProblem => problemIn(line, STATE_FILE, message);
  const owed =
    (isDue: boolean) =>
    (problem: LineProblem): LineProblem =>
      isDue && rulesOf(state) >= STANDARDS_RULES ? problem : { ...problem, severity: "warning" };
  if (deliverable === undefined || deliverable === null)
    return isConcluding
      ? [owed(true)(inState("deliverable is missing; a line that concludes says what it delivers"))]
      : [];
  if (!isRecord(deliverable)) return [inState("deliverable must be an object, with a kind")];

  const { faults, need } = declared(deliverable, rulesOf(state));
  const records = line.files.filter((file) => /^decisions\/[^/]+\/variants\.json$/.test(file));
  const missing = `a ${deliverable.kind} owes ${need} compared variants, and none are recorded; \`lehre scope variants ${line.slug}\` records them`;
  return [
    ...faults.map(inState),
    ...(need > 1 && records.length === 0 ? [owed(isConcluding || strict)(inState(missing))] : []),
    ...records
      .flatMap((file) => {
        const record = objectIn(line, file);
        return Array.isArray(record)
          ? record
          : variantFaults(record, state).map((fault) => problemIn(line, file, fault));
      })
      .map(owed(true)),
    ...(isConcluding ? unanswered(line, textsOf(deliverable.ask)).map(inState).map(owed(true)) : []),
  ];
}

/** What is wrong with the declaration, and how many variants it owes. */
function declared(
  { kind, ask, min_variants: least, single_variant_reason: reason }: State,
  rules: number,
): { faults: string[]; need: number } {
  const usual =
    kind === "code" ? 2 : kind === "design" || kind === "plan" || (kind === "analysis" && rules < SCOPE_RULES) ? 3 : 0;
  const need = typeof least === "number" && Number.isInteger(least) && least >= 0 ? least : usual;
  const faults = [
    choiceFault("deliverable.kind", kind, DELIVERABLES),
    ask !== undefined &&
      ask !== null &&
      !(Array.isArray(ask) && ask.every(isFilled)) &&
      "deliverable.ask must be a list of texts",
    least !== undefined &&
      least !== need &&
      `deliverable.min_variants must be a whole number from 0, not ${JSON.stringify(least)}`,
    need < usual &&
      !isFilled(reason) &&
      `deliverable.min_variants is below ${usual}, which needs a single_variant_reason`,
  ];
  return { faults: faults.filter(isFilled), need };
}

/** What is wrong with one record of compared variants. The command that writes one asks this too. */
export function variantFaults({ version = 1, chosen, rejected }: State, state: State): string[] {
  if (version !== 1) return [`version ${JSON.stringify(version)} was written by a newer lehre. Upgrade lehre`];
  const losers = (Array.isArray(rejected) ? rejected : []).map(fieldsOf);
  const names = [chosen, ...losers.map(({ name }) => name)].filter(isFilled).map((name) => name.trim().toLowerCase());
  const need = Math.max(2, declared(fieldsOf(state.deliverable), rulesOf(state)).need);
  const faults = [
    !isFilled(chosen) && "no variant is chosen",
    ...losers.map(({ name, reason }) =>
      isFilled(name)
        ? !isFilled(reason) && `there is no reason against ${JSON.stringify(name)}`
        : "a rejected variant has no name",
    ),
    new Set(names).size < names.length && "two variants have one name",
    names.length < need && `${need} variants must be compared, not ${names.length}`,
  ];
  return faults.filter(isFilled);
}

function unanswered(line: Line, ask: readonly string[]): string[] {
  const files =
    ask.length > 0 ? line.files.filter((file) => file === REPORT_FILE || file.startsWith("decisions/")) : [];
  const said = [
    ...files.map((file) => line.text(file)),
    ...ledgerOf(line).claims.flatMap(({ trace }) => entriesOf(trace)),
  ].join("\n");
  return ask.flatMap((item, at) =>
    new RegExp(`\\bA${at + 1}\\b`).test(said)
      ? []
      : `deliverable.ask A${at + 1} (${item}) is named in no report, decision or trace`,
  );
}
