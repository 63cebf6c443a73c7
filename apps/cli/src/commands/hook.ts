import { runHook } from "@lehre/hook";
import { LehreError } from "@lehre/node";
import { type Context, examplesText, type GlobalOptions } from "../context.ts";

export function addHook({ program, exitWith }: Context): void {
  program
    .command("hook")
    .description("answer a coding agent's event on standard input")
    .addHelpText("after", examplesText(["lehre hook < event.json"]))
    .action(async () => {
      const { root, ruleset } = program.opts<GlobalOptions>();
      if ((root ?? ruleset) !== undefined) {
        throw new LehreError("the hook takes no --root or --ruleset: it uses the ruleset nearest above each file");
      }
      exitWith(await runHook());
    });
}
