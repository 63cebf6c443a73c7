import type { BaselineUpdate } from "@lehre/schema";
import { counted, inert, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function baselineUpdateText(
  { passed, total, added, removed, not_recorded }: BaselineUpdate,
  options: TextOptions = {},
): string {
  const { green, red, yellow } = paletteFor(options);
  const summary = `The baseline has ${counted(total, "finding")}: ${added} added, ${removed} removed.`;
  return paragraphs(
    not_recorded.map((what) => `${yellow("not evaluated")} ${inert(what)}`).join("\n"),
    passed ? green(summary) : red(`${summary} What was not evaluated cannot be recorded, and still fails a sweep.`),
  );
}
