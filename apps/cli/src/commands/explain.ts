import { explanationText } from "@lehre/report";
import { type Context, fileArgument, type JsonOption, reporting } from "../context.ts";
import { projectOf } from "../project.ts";
import { show } from "../terminal.ts";

export function addExplain(context: Context): void {
  reporting(context, "explain <path>", "show the unit and the rules that govern a file", [
    "lehre explain src/api/orders.py",
  ]).action(async (path: string, { json }: JsonOption) => {
    show(await (await projectOf(context)).explain(fileArgument(context, path)), json, explanationText);
  });
}
