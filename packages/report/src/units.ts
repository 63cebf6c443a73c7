import type { Status, UnitCheck } from "@lehre/node";
import { findingsText } from "./findings.ts";
import { lineHeadline } from "./scope.ts";
import { counted, inert, inertLines, type Palette, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function statusText({ mode, rules, units, lines, required }: Status, options: TextOptions = {}): string {
  const palette = paletteFor(options);
  const paint = { validated: palette.green, ready: palette.cyan, blocked: palette.yellow };
  const width = units.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const rows = units.map(({ id, state, blocked_by }) => {
    const waiting =
      blocked_by.length === 0 ? "" : `${state === "blocked" ? "" : ", but blocked"} by ${blocked_by.join(", ")}`;
    return `  ${id.padEnd(width)}  ${paint[state](state)}${waiting}`;
  });
  const overview = [
    `${mode}, ${counted(rules, "rule")}, ${counted(units.length, "unit")}`,
    ...rows,
    ...lines.map((line) => inert(`line ${lineHeadline(line)}`)),
  ].join("\n");
  if (!required) return overview;

  const failed = required.checks.filter(({ passed }) => !passed);
  const failure =
    units.length > 0 ? `${counted(failed.length, "unit")} not validated` : "a greenfield project needs units";
  return paragraphs(
    overview,
    ...failed.map((check) => refusalText(check, `Unit ${check.unit} is not validated`, palette)),
    required.passed
      ? palette.green(`Passed: ${counted(required.checks.length, "unit")} checked again.`)
      : palette.red(`Failed: ${failure}.`),
  );
}

export function closingText(check: UnitCheck, options: TextOptions = {}): string {
  const palette = paletteFor(options);
  if (!check.passed) return refusalText(check, `Unit ${check.unit} cannot be closed`, palette);
  const questions = check.questions.map((question) => `  - ${inertLines(question, "    ")}`);
  return paragraphs(
    palette.green(`Unit ${check.unit} is closed: its files pass every blocking rule, and its seam holds.`),
    questions.length > 0 ? ["No machine can answer these, so read the unit and ask:", ...questions].join("\n") : "",
  );
}

function refusalText({ obstacles, findings }: UnitCheck, headline: string, palette: Palette): string {
  const causes = [
    ...obstacles,
    ...(findings.length > 0 ? [`it has ${counted(findings.length, "blocking finding")}`] : []),
  ];
  return paragraphs(
    [palette.red(`${headline}:`), ...causes.map((cause) => `  - ${inert(cause)}`)].join("\n"),
    findingsText(findings, palette),
  );
}
