import type { Fault, Rule, Ruleset } from "@lehre/schema";
import { baseNameOf, resolvePath } from "../tree.ts";

const INTERPRETER = /^(?:node|deno|bun|tsx|python[\d.]*|(?:ba|da|z)?sh|ruby|perl|php|pwsh)(?:\.exe)?$/;

/** A command that a change would have lehre run, and that nobody has agreed to yet. */
export interface NewCommand extends Fault {
  readonly command: readonly string[];
}

/** Those that `old` does not have, and those that start a script among the `touched` files. */
export function newCommands(old: Ruleset | undefined, next: Ruleset, touched: readonly string[] = []): NewCommand[] {
  const commandOf = ({ check }: Rule): readonly string[] => (check.kind === "linter" ? check.command : []);
  const known = new Set(old?.rules.map((rule) => JSON.stringify(commandOf(rule))));
  return next.rules.flatMap((rule, index) => {
    const command = commandOf(rule);
    const script = scriptsOf(command).find((path) => touched.includes(path));
    const what = known.has(JSON.stringify(command))
      ? script && `${script}, which has changed`
      : command.length > 0 && `a new command, ${JSON.stringify(command)}`;
    const path = ["rules", index, "check", "command"];
    return what ? { command, path, message: `rule ${rule.id} would make lehre run ${what}` } : [];
  });
}

/** The program, and what an interpreter is given. Any other argument is the linter's data. */
function scriptsOf(command: readonly string[]): string[] {
  const words = command.map((word) => resolvePath("", word.replaceAll("\\", "/")));
  const at = words.findIndex((word) => INTERPRETER.test(baseNameOf(word)));
  const given = at < 0 ? undefined : words.slice(at + 1).find((word) => !word.startsWith("-") && word !== "run");
  return [...words.slice(0, 1), ...(given === undefined ? [] : [given])];
}
