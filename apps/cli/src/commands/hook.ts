import { HOST_NAMES, runHook } from "@lehre/hook";
import { LehreError } from "@lehre/node";
import { Option } from "commander";
import { type Context, examplesText, type GlobalOptions } from "../context.ts";

export function addHook({ program, exitWith }: Context): void {
  program
    .command("hook")
    .description("answer a coding agent's event on standard input")
    .addOption(
      new Option("--host <name>", "whose protocol to speak (default: tell from the event)").choices(HOST_NAMES),
    )
    .addHelpText("after", examplesText(["lehre hook < event.json", "lehre hook --host codex < event.json"]))
    .action(async ({ host }: { host?: string }) => {
      const { root, ruleset } = program.opts<GlobalOptions>();
      if ((root ?? ruleset) !== undefined) {
        throw new LehreError(
          "usage",
          "the hook takes no --root or --ruleset: it uses the ruleset nearest above each file",
        );
      }
      exitWith(await runHook(host));
    });
}
