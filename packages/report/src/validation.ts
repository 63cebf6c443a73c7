import type { Problem, Validation } from "@lehre/node";
import { type Force, forceOf } from "./force.ts";
import { counted, inert, paletteFor, paragraphs, type TextOptions } from "./style.ts";

const HEADINGS: Record<Force | "generated" | "frozen", string> = {
  denies: "Deny a write and fail a sweep",
  frozen: "Deny a write, and fail a sweep with --since or --staged",
  generated: "Only deny a write",
  fails: "Only fail a sweep",
  advises: "Only advise",
  asks: "No machine decides (a sweep lists them for a reader)",
};

function groupOf(rule: Validation["rules"][number]): keyof typeof HEADINGS {
  const force = forceOf(rule);
  return force === "denies" && (rule.kind === "generated" || rule.kind === "frozen") ? rule.kind : force;
}

export function validationText(validation: Validation, options: TextOptions = {}): string {
  const { bold, cyan, dim, green, red, yellow } = paletteFor(options);
  const { rules, units, errors, warnings, version, mode } = validation;
  const file = inert(validation.ruleset);
  const width = rules.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const groups = Object.entries(HEADINGS).map(([force, heading]) => {
    const lines = rules
      .filter((rule) => groupOf(rule) === force)
      .map(({ id, kind }) => `  ${id.padEnd(width)}  ${dim(kind)}`);
    return lines.length > 0 ? `${bold(heading)}\n${lines.join("\n")}` : "";
  });
  const problems = [
    ...errors.map((problem) => problemLine(file, problem, red("error"), options)),
    ...warnings.map((problem) => problemLine(file, problem, yellow("warning"), options)),
  ];
  const contents = `version ${version}, ${mode}, ${counted(rules.length, "rule")}, ${counted(units.length, "unit")}`;
  const summary =
    errors.length > 0
      ? red(`${file} has ${counted(errors.length, "error")} (${contents}).`)
      : warnings.length > 0
        ? yellow(`${file} is valid, with ${counted(warnings.length, "warning")} (${contents}).`)
        : green(`${file} is valid (${contents}).`);
  const guardsSeams = rules.some(({ kind, severity }) => kind === "unit-boundaries" && severity === "blocking");
  const seams =
    units.length === 0 || guardsSeams
      ? ""
      : `${cyan("note")} What a unit imports is checked only by \`close\` and \`status --require-validated\`. A blocking unit-boundaries rule${version === 1 ? ", under version 2," : ""} checks every write.`;
  return paragraphs(...groups, seams, problems.join("\n"), summary);
}

export function problemLine(file: string, problem: Problem, label: string, options: TextOptions): string {
  const { line, column, field, message } = problem;
  return `${paletteFor(options).bold(`${file}:${line}:${column}`)} ${label} ${field}: ${inert(message)}`;
}
