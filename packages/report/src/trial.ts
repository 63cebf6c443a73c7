import type { CheckTrial } from "@lehre/node";
import { findingsText } from "./findings.ts";
import { counted, paletteFor, paragraphs, type TextOptions } from "./style.ts";
import { unevaluatedLines } from "./sweep.ts";
import { problemLine } from "./validation.ts";

export function trialText(trial: CheckTrial, options: TextOptions = {}): string {
  const palette = paletteFor(options);
  const { violations, warnings, files_covered, unevaluated_files, unevaluated_rules } = trial;
  const filesOf = (places: readonly { path: string | null }[]): string =>
    counted(new Set(places.map(({ path }) => path)).size, "file");
  const outcome = [
    violations.length > 0 ? `${counted(violations.length, "finding")} in ${filesOf(violations)}` : "No findings",
    ...(unevaluated_files.length > 0 ? [`${filesOf(unevaluated_files)} not evaluated`] : []),
  ];
  const summary = unevaluated_rules.length > 0 ? "Not tried" : outcome.join(", ");
  return paragraphs(
    findingsText(violations, palette),
    unevaluatedLines(trial, palette).join("\n"),
    warnings.map((warning) => problemLine("check", warning, palette.yellow("warning"), options)).join("\n"),
    (trial.passed ? palette.green : palette.red)(`${summary} (the check covers ${counted(files_covered, "file")}).`),
  );
}
