import { baselineUpdateText } from "@lehre/report";
import { type Context, type JsonOption, reporting } from "../context.ts";
import { projectOf } from "../project.ts";
import { CLEAN, FAILED, show } from "../terminal.ts";

export function addBaseline(context: Context): void {
  reporting(context, "baseline", "record today's findings, so that only new ones fail", [
    "lehre baseline",
    "lehre baseline --prune",
  ])
    .option("--prune", "only drop what has been fixed")
    .action(async ({ json, prune }: JsonOption & { prune?: boolean }) => {
      const update = await (await projectOf(context)).baseline({ prune });
      show(update, json, baselineUpdateText);
      context.exitWith(update.passed ? CLEAN : FAILED);
    });
}
