import { isRecord, LehreError, withValue } from "@lehre/schema";
import {
  CLAIMS_FILE,
  CLOSED_FILE,
  closingProblems,
  draftClaim,
  isSlug,
  type Line,
  type LineProblem,
  ledgerOf,
  missingEvaluation,
  problemIn,
  problemsUnder,
  resultsIn,
  STATE_FILE,
  type State,
  variantFaults,
} from "@lehre/scope";
import { jsonText } from "../files/write.ts";
import type { Amendment, ClaimOptions, ScopeLists, Variants } from "./options.ts";

/** A change to an open line: the new texts of its files, in the order to write them, or why it is refused. */
export type Edit = (line: Line, state: State) => { done: string; files: Record<string, string> } | LineProblem[];

const TORN_FILE = "claims.torn";

function stateWith(
  line: Line,
  changes: readonly (readonly [path: (string | number)[], value: unknown])[],
): Record<string, string> {
  return {
    [STATE_FILE]: changes.reduce((text, [path, value]) => withValue(text, path, value), line.text(STATE_FILE) ?? ""),
  };
}

/** Each list by its place in the state. A pattern that cannot match would lock the wrong files without a word. */
export function listsOf(
  lists: ScopeLists,
): [field: "scope" | "scope_paths", side: "in" | "out", entries: readonly string[]][] {
  const { inPaths = [], outPaths = [] } = lists;
  if ([...(lists.in ?? []), ...(lists.out ?? []), ...inPaths, ...outPaths].some((entry) => entry.trim() === ""))
    throw new LehreError("usage", "an item or a path of the scope is empty");
  const odd = [...inPaths, ...outPaths].find((pattern) => /^\.{0,2}\/|\/$|\\|^\.$/.test(pattern));
  if (odd !== undefined)
    throw new LehreError(
      "usage",
      `the pattern ${JSON.stringify(odd)} cannot match a file. Write it from the project's root, with forward slashes, as in "auth/*"`,
    );
  return [
    ["scope", "in", lists.in ?? []],
    ["scope", "out", lists.out ?? []],
    ["scope_paths", "in", inPaths],
    ["scope_paths", "out", outPaths],
  ];
}

/** It only appends, so the label of an item never shifts. */
export const amending =
  (amendment: Amendment): Edit =>
  (line, state) => {
    const changes = listsOf(amendment).flatMap(([field, side, entries]) => {
      const lists = state[field] ?? {};
      const present = isRecord(lists) ? (lists[side] ?? []) : undefined;
      if (!Array.isArray(present))
        throw new LehreError(
          "invalid-file",
          `${field}.${side} of line ${line.slug} is no list, so nothing can be added to it`,
        );
      return [...new Set(entries)]
        .filter((entry) => !present.includes(entry))
        .map((entry): [(string | number)[], unknown] => [[field, side, -1], entry]);
    });
    if (amendment.branch !== undefined) changes.push([["branch"], amendment.branch]);
    return {
      done: changes.length > 0 ? "amended the scope" : "the scope has all that already",
      files: stateWith(line, changes),
    };
  };

/** The whole rows stay as they are. A torn one is kept in a file beside them. */
function mended(line: Line, row = ""): Record<string, string> {
  const { whole, torn } = ledgerOf(line);
  return {
    ...(torn !== "" && { [TORN_FILE]: `${line.text(TORN_FILE) ?? ""}${torn}\n` }),
    [CLAIMS_FILE]: `${whole}${whole === "" || whole.endsWith("\n") ? "" : "\n"}${row}`,
  };
}

export const repairing: Edit = (line) => {
  const files = mended(line);
  return { done: TORN_FILE in files ? `moved a torn row to ${TORN_FILE}` : "no row is torn", files };
};

export const claiming =
  (options: ClaimOptions): Edit =>
  (line, state) => {
    const {
      statement,
      trace,
      proof,
      kind = "evidence",
      status = "supported",
      provenance,
      scope,
      falsification,
      supersedes,
    } = options;
    const { claim, problems } = draftClaim(line, state, {
      statement,
      trace,
      proof,
      kind,
      status,
      provenance,
      scope,
      falsification,
      supersedes,
    });
    if (problems.length > 0) return problems;
    const files = mended(line, `${JSON.stringify(claim)}\n`);
    return {
      done: `recorded claim ${claim.id}${TORN_FILE in files ? `, and moved a torn row to ${TORN_FILE}` : ""}`,
      files,
    };
  };

export const phasing =
  (phase: string): Edit =>
  (line, state) => {
    const errors = problemsUnder({ ...state, phase }, line, false).filter(({ severity }) => severity === "error");
    return errors.length > 0
      ? errors
      : { done: `moved to phase ${phase}`, files: stateWith(line, [[["phase"], phase]]) };
  };

export const locking =
  (metric: string, baseline: string): Edit =>
  (line, state) => {
    const evaluation = { metric, baseline, locked_at: new Date().toISOString() };
    const fault =
      (state.method === "qualitative" && "a qualitative line has no metric") ||
      (missingEvaluation(state).length === 0 && "the evaluation is locked already") ||
      (missingEvaluation({ evaluation }).length > 0 && "the metric and the baseline may not be empty") ||
      (resultsIn(line).length > 0 &&
        `${resultsIn(line)[0]} is there already, and a metric must be fixed before its results`);
    return fault
      ? [problemIn(line, STATE_FILE, fault)]
      : { done: "locked the evaluation", files: stateWith(line, [[["evaluation"], evaluation]]) };
  };

export const comparing =
  ({ decision = "main", chosen, rejected }: Variants): Edit =>
  (line, state) => {
    if (!isSlug(decision))
      throw new LehreError(
        "usage",
        `${JSON.stringify(decision)} cannot name a decision: use lower-case letters, digits and hyphens`,
      );
    const [file, record] = [`decisions/${decision}/variants.json`, { version: 1, chosen, rejected }];
    const faults = line.files.includes(file)
      ? ["this decision is recorded already; edit its file, or name another"]
      : variantFaults(record, state);
    return faults.length > 0
      ? faults.map((fault) => problemIn(line, file, fault))
      : { done: `recorded decision ${decision}`, files: { [file]: jsonText(record) } };
  };

export const closing =
  (abandon: string | undefined): Edit =>
  (line, state) => {
    if (abandon?.trim() === "") throw new LehreError("usage", "abandoning a line needs a reason");
    const record = (outcome: string): string =>
      jsonText({ version: 1, outcome, reason: abandon, at: new Date().toISOString() });
    if (abandon !== undefined)
      return { done: "abandoned the line, and lifted its lock", files: { [CLOSED_FILE]: record("abandoned") } };
    const errors = closingProblems(state, line).filter(({ severity }) => severity === "error");
    if (errors.length > 0) return errors;
    return {
      done: "closed the line, and lifted its lock",
      files: { ...stateWith(line, [[["phase"], "concluded"]]), [CLOSED_FILE]: record("answered") },
    };
  };
