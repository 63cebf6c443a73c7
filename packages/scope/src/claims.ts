import { isRecord, LINES_PATH } from "@lehre/schema";
import { CLAIMS_FILE, isClosed, type Line, problemIn } from "./line.ts";
import type { LineProblem } from "./results.ts";
import { choiceFault, isFilled, itemsOf, rulesOf, SCOPE_RULES, type State } from "./state.ts";

type Claim = Readonly<Record<string, unknown>>;

export const CLAIM_CHOICES = {
  kind: ["evidence", "code", "literature", "derivation"],
  provenance: ["user", "ai-suggested", "ai-executed", "user-revised"],
  status: ["hypothesis", "untested", "testing", "supported", "weakened", "refuted", "revised"],
  scope: ["real", "fixture", "derived"],
} as const;

interface Ledger {
  /** A row that is no JSON object has no claim. */
  readonly rows: readonly { readonly line: number; readonly claim: Claim | undefined }[];
  readonly claims: readonly Claim[];
  /** The text up to the end of its last whole row, and the torn row after that. */
  readonly whole: string;
  readonly torn: string;
}

export function ledgerOf(line: Line): Ledger {
  const text = line.text(CLAIMS_FILE) ?? "";
  const tail = text.slice(text.lastIndexOf("\n") + 1);
  // An editor may leave out the last line break. Only a row that is cut short as well is torn.
  const torn = tail.trim() === "" || claimIn(tail) ? "" : tail;
  const whole = text.slice(0, text.length - torn.length);
  const rows = whole.split("\n").flatMap((row, at) => (row.trim() === "" ? [] : { line: at + 1, claim: claimIn(row) }));
  return { rows, claims: rows.flatMap(({ claim }) => (claim ? [claim] : [])), whole, torn };
}

function claimIn(row: string): Claim | undefined {
  try {
    const value: unknown = JSON.parse(row);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function entriesOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

export function tracesTo({ trace }: Claim, { label, text }: { label: string; text: string }): boolean {
  return entriesOf(trace).some((entry) => typeof entry === "string" && [label, text].includes(entry.trim()));
}

/** The claims that still stand. */
export function liveAmong(claims: readonly Claim[]): Claim[] {
  const superseded = new Set(claims.flatMap(({ supersedes }) => entriesOf(supersedes)));
  return claims.filter(({ id, status }) => !superseded.has(id) && status !== "refuted");
}

interface Setting {
  readonly line: Line;
  readonly state: State;
  readonly earlierIds: ReadonlySet<unknown>;
  /** Code moves on, so the proof of a claim that is history need not exist any more. */
  readonly isHistory: boolean;
}

/** All that is wrong with one claim. The writer and the checker have no other judge. */
function faultsOf(claim: Claim, { line, state, earlierIds, isHistory }: Setting): string[] {
  const { id, statement, trace, proof, supersedes } = claim;
  const items = itemsOf(state);
  const isUntraced = rulesOf(state) >= SCOPE_RULES && !items.some((item) => tracesTo(claim, item));
  const faults = [
    isFilled(id) ? earlierIds.has(id) && "has the id of an earlier claim" : "has no id",
    !isFilled(statement) && "states nothing",
    isUntraced &&
      `traces to no in-scope item: ${JSON.stringify(trace ?? null)} is none of ${items.map(({ label, text }) => `${label} (${text})`).join(", ") || "them, as there are none"}. ` +
        "Leave out what nobody asked about",
    isFilled(proof) ? !isHistory && proofFault(proof, line) : "has no proof",
    ...entriesOf(supersedes).map(
      (old) => !earlierIds.has(old) && `supersedes ${JSON.stringify(old)}, but no earlier claim has that id`,
    ),
    ...Object.entries(CLAIM_CHOICES).map(
      ([field, choices]) => claim[field] !== undefined && choiceFault(field, claim[field], choices),
    ),
  ];
  return faults.filter(isFilled).map((fault) => `claim ${isFilled(id) ? `${id} ` : ""}${fault}`);
}

function proofFault(proof: string, line: Line): string | undefined {
  const linesIn = (path: string): number | undefined =>
    line.linesIn(path) ?? line.linesIn(`${LINES_PATH}/${line.slug}/${path}`);
  if (linesIn(proof) !== undefined) return undefined;
  const [, file = proof, number] = /^(.+):(?:\d+-)?(\d+)$/s.exec(proof) ?? [];
  const count = linesIn(file);
  if (count === undefined) return `cites ${proof} as proof, but the project has no such file`;
  return Number(number) >= 1 && Number(number) <= count
    ? undefined
    : `cites ${proof} as proof, but the file has ${count} ${count === 1 ? "line" : "lines"}`;
}

export function claimProblems(line: Line, state: State): LineProblem[] {
  const { rows, claims, whole, torn } = ledgerOf(line);
  const superseded = new Set(claims.flatMap(({ supersedes }) => entriesOf(supersedes)));
  const earlierIds = new Set<unknown>();
  const problems = rows.flatMap(({ line: number, claim }) => {
    const faults = claim
      ? faultsOf(claim, { line, state, earlierIds, isHistory: isClosed(line) || superseded.has(claim.id) })
      : ["this row is not a JSON object"];
    earlierIds.add(claim?.id);
    return faults.map((fault) => problemIn(line, CLAIMS_FILE, fault, number));
  });
  const message = `the last row is torn, as by a write that was cut off; \`lehre scope repair ${line.slug}\` sets it aside`;
  return torn === "" ? problems : [...problems, problemIn(line, CLAIMS_FILE, message, whole.split("\n").length)];
}

/** The row for a new claim, and why it may not be written, if anything. */
export function draftClaim(line: Line, state: State, fields: Claim): { claim: Claim; problems: LineProblem[] } {
  const earlierIds = new Set(ledgerOf(line).claims.map(({ id }) => id));
  let number = earlierIds.size + 1;
  while (earlierIds.has(`C${number}`)) number++;
  const claim = { id: `C${number}`, ...fields };
  return {
    claim,
    problems: faultsOf(claim, { line, state, earlierIds, isHistory: false }).map((fault) =>
      problemIn(line, CLAIMS_FILE, fault),
    ),
  };
}
