import type { BaselineUpdate } from "@lehre/node";
import { counted, inert, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function baselineUpdateText(
  { passed, findings, total, added, removed, moved, not_recorded }: BaselineUpdate,
  options: TextOptions = {},
): string {
  const { green, red, yellow } = paletteFor(options);
  const entries =
    total === findings
      ? ""
      : `, in ${total} ${total === 1 ? "entry" : "entries"} (one for each module named or link of a cycle)`;
  const summary = `The baseline has ${counted(findings, "finding")}${entries}: ${added} added, ${removed} removed${moved > 0 ? `, ${moved} moved` : ""}.`;
  return paragraphs(
    not_recorded.map((what) => `${yellow("not evaluated")} ${inert(what)}`).join("\n"),
    passed ? green(summary) : red(`${summary} What was not evaluated cannot be recorded, and still fails a sweep.`),
  );
}
