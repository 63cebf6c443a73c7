import type { LineStatus, ScopeReport } from "@lehre/node";
import { placeOf } from "./findings.ts";
import { counted, inert, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function lineHeadline({ slug, state, phase, branch, locks, scope_paths: paths }: LineStatus): string {
  const isElsewhere = state === "open" && !locks && branch !== null && paths.in.length + paths.out.length > 0;
  const standing = state === "open" ? `open, in phase ${phase || "unknown"}` : state;
  return `${slug} is ${standing}${locks ? ", and locks its paths" : isElsewhere ? `; its paths bind branch ${branch}, not this one` : ""}`;
}

export function linesText(report: ScopeReport, options: TextOptions = {}): string {
  const { lines } = report;
  const { bold, dim, yellow } = paletteFor(options);
  const listed = (label: string, entries: readonly string[]): string[] =>
    entries.length > 0 ? [`  ${dim(label)} ${inert(entries.join(", "))}`] : [];
  const blocks = lines.map((line) =>
    [
      bold(inert(lineHeadline(line))),
      `  ${inert(line.question)}`,
      ...line.items.flatMap(({ label, text, claims }) => [
        `  ${label} ${inert(text)}`,
        ...claims.map(({ id, statement, proof }) => `     ${inert(`${id} ${statement}`)} ${dim(inert(proof))}`),
        ...(claims.length === 0 ? [`     ${yellow("no claim")}`] : []),
      ]),
      ...listed("leaves alone:", line.out),
      ...listed("may change:", line.scope_paths.in),
      ...listed("may not change:", line.scope_paths.out),
    ].join("\n"),
  );
  return (
    paragraphs(...blocks, problemsText(report, options)) || "There is no line of work. `lehre scope open` starts one."
  );
}

function problemsText({ problems }: ScopeReport, options: TextOptions): string {
  const { red, yellow } = paletteFor(options);
  return problems
    .map(
      ({ severity, message, ...place }) =>
        `${placeOf({ ...place, column: null })} ${(severity === "error" ? red : yellow)(severity)}: ${inert(message)}`,
    )
    .join("\n");
}

export function lineChangeText(report: ScopeReport, options: TextOptions = {}): string {
  const { green, red } = paletteFor(options);
  const outcome = report.passed
    ? green(inert(`${report.lines[0]?.slug}: ${report.done}.`))
    : red("Refused: nothing was written.");
  return paragraphs(problemsText(report, options), outcome);
}

export function lineCheckText(report: ScopeReport, options: TextOptions = {}): string {
  const { green, red } = paletteFor(options);
  const errors = report.problems.filter(({ severity }) => severity === "error").length;
  const counts = `${counted(errors, "error")} and ${counted(report.problems.length - errors, "warning")} in ${counted(report.lines.length, "line")}.`;
  return paragraphs(
    problemsText(report, options),
    report.passed ? green(`Passed: ${counts}`) : red(`Failed: ${counts}`),
  );
}
