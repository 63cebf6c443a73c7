import { validationText } from "@lehre/report";
import { type Context, type JsonOption, reporting } from "../context.ts";
import { projectOf } from "../project.ts";
import { CLEAN, FAILED, show } from "../terminal.ts";

export function addValidate(context: Context): void {
  reporting(context, "validate", "check the ruleset, and show which rules deny a write", ["lehre validate --strict"])
    .option("--strict", "fail on warnings")
    .action(async ({ json, strict }: JsonOption & { strict?: boolean }) => {
      const validation = await (await projectOf(context)).validate();
      show(validation, json, validationText);
      context.exitWith(validation.errors.length > 0 || (strict && validation.warnings.length > 0) ? FAILED : CLEAN);
    });
}
