import type { SweepReport } from "@lehre/node";
import { BASELINE_PATH, type Finding, type Hop, RULESET_PATH, type Severity, type Span } from "@lehre/schema";
import { chainLines } from "./graph.ts";

/** Anything in a report that has a place, in the one shape that annotations and SARIF need. */
export interface Alert extends Pick<Finding, "rule_id" | "detail" | "rationale" | "rule" | "next"> {
  readonly level: "error" | "warning" | "note";
  /** From the top of the repository. */
  readonly path: string;
  readonly span: Span;
  readonly chain: readonly Hop[];
  /** Stays the same when the code moves. */
  readonly identity: string;
}

type Place = Partial<Pick<Finding, "path" | "line" | "column" | "end_line" | "end_column" | "chain">>;
type Kind = Pick<Alert, "rule_id" | "rationale" | "rule" | "next">;

export const NOT_EVALUATED: Kind = {
  rule_id: "lehre/not-evaluated",
  rule: "every file and every rule must be evaluated",
  rationale: "Unchecked is never clean.",
  next: "Remove the cause, and sweep again.",
};
const WEAKENING: Kind = {
  rule_id: "lehre/weakening",
  rule: "a change may not weaken what governs the project",
  rationale: "Whoever is held to the rules does not get to loosen them.",
  next: "Undo it, or have a person accept it.",
};
const SUPPRESSION: Kind = {
  rule_id: "lehre/suppression",
  rule: "a suppression must count, and be needed",
  rationale: "A suppression that does nothing misleads its reader.",
  next: "Correct or remove the comment.",
};

const STALE: Kind = {
  rule_id: "lehre/baseline",
  rule: "the baseline may hold only findings that still occur",
  rationale: "An entry that outlives its finding hides that finding's return from a plain sweep.",
  next: "Run `lehre baseline --prune`, and commit the result.",
};

const LEVELS = ["error", "warning", "note"];

/** Those that fail the sweep come first. What has no file of its own is placed at the ruleset. */
export function alertsOf(report: SweepReport): Alert[] {
  const levelOf = (severity: Severity): Alert["level"] => (severity === "blocking" ? "error" : "warning");
  const alert = (
    kind: Kind,
    level: Alert["level"],
    place: Place,
    detail: string,
    identity: unknown = detail,
  ): Alert => {
    const { rule_id, rule, rationale, next } = kind;
    const path = fromTop(report.path_prefix, place.path ?? RULESET_PATH);
    return {
      rule_id,
      rule,
      rationale,
      next,
      level,
      path,
      span: spanOf(place),
      chain: (place.chain ?? []).map((hop) => ({ ...hop, path: report.path_prefix + hop.path })),
      detail,
      identity: JSON.stringify([rule_id, path, identity]),
    };
  };
  return [
    ...report.weakenings.map((each) =>
      alert(
        WEAKENING,
        report.weakening_accepted ? "note" : "error",
        each,
        each.detail,
        each.detail.replace(/:\d+/, ""),
      ),
    ),
    ...report.violations.map((each) =>
      alert(each, levelOf(each.severity), each, each.detail, [each.subjects[0], each.excerpt?.text.trim()]),
    ),
    ...report.unevaluated_files.map((file) =>
      alert(
        NOT_EVALUATED,
        levelOf(file.severity),
        file,
        `not evaluated for ${file.rule_ids.join(", ")}: ${file.reason}`,
        "file",
      ),
    ),
    ...report.unevaluated_rules.map(({ rule_id, severity, reason }) =>
      alert(NOT_EVALUATED, levelOf(severity), {}, `rule ${rule_id} was not evaluated: ${reason}`, rule_id),
    ),
    ...report.unreadable_directories.map((folder) =>
      alert(NOT_EVALUATED, "error", {}, `the folder ${folder} cannot be read`),
    ),
    ...(report.failed_on_stale
      ? [alert(STALE, "error", { path: BASELINE_PATH }, "the baseline has entries that no longer occur")]
      : []),
    ...report.suppression_problems.map((problem) => alert(SUPPRESSION, "note", problem, problem.detail)),
  ].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** A hook or a workflow can lie above the project. */
function fromTop(prefix: string, path: string): string {
  return path.startsWith("../") && prefix ? fromTop(prefix.replace(/[^/]+\/$/, ""), path.slice(3)) : prefix + path;
}

function spanOf(place: Place): Span {
  const [line, column] = [place.line ?? 1, place.column ?? 1];
  const endLine = place.end_line ?? line;
  return { line, column, endLine, endColumn: Math.max(place.end_column ?? 1, endLine === line ? column + 1 : 1) };
}

export function messageOf({ detail, chain, rationale, next }: Alert): string {
  return [detail, ...(chain.length > 1 ? chainLines(chain) : []), `why: ${rationale}`, `next: ${next}`].join("\n");
}

/** Cuts between characters, never inside one. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
