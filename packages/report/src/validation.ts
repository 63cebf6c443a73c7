import type { Validation } from "@lehre/schema";
import { counted, inert, paletteFor, paragraphs, type TextOptions } from "./style.ts";

type RuleSummary = Validation["rules"][number];

const GROUPS: readonly (readonly [heading: string, holds: (rule: RuleSummary) => boolean])[] = [
  ["Deny a write and fail a sweep", ({ severity, tier }) => severity === "blocking" && tier === "hook"],
  ["Only fail a sweep (the hook runs no linter)", ({ severity, tier }) => severity === "blocking" && tier === "gauge"],
  ["Only advise", ({ severity, tier }) => severity === "advisory" && tier !== "judgement"],
  ["No machine decides (a sweep lists them for a reader)", ({ tier }) => tier === "judgement"],
];

export function validationText(validation: Validation, options: TextOptions = {}): string {
  const { bold, dim, green, yellow } = paletteFor(options);
  const { rules, units, warnings, version, mode } = validation;
  const file = inert(validation.ruleset);
  const width = rules.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const groups = GROUPS.map(([heading, holds]) => {
    const lines = rules.filter(holds).map(({ id, kind }) => `  ${id.padEnd(width)}  ${dim(kind)}`);
    return lines.length > 0 ? `${bold(heading)}\n${lines.join("\n")}` : "";
  });
  const warningLines = warnings.map(
    ({ line, column, field, message }) =>
      `${bold(`${file}:${line}:${column}`)} ${yellow("warning")} ${field}: ${inert(message)}`,
  );
  const contents = `version ${version}, ${mode}, ${counted(rules.length, "rule")}, ${counted(units.length, "unit")}`;
  const summary =
    warnings.length > 0
      ? yellow(`${file} is valid, with ${counted(warnings.length, "warning")} (${contents}).`)
      : green(`${file} is valid (${contents}).`);
  return paragraphs(...groups, warningLines.join("\n"), summary);
}
