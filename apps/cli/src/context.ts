import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { OpenOptions } from "@lehre/node";
import { type Command, InvalidArgumentError } from "commander";

export interface GlobalOptions {
  readonly root?: string;
  readonly ruleset?: string;
}

export interface JsonOption {
  readonly json?: boolean;
}

/** What a command is given to register itself. */
export interface Context {
  readonly program: Command;
  exitWith(code: number): void;
}

/** What registers each command, by its heading in the help. */
export type CommandGroups = Readonly<Record<string, readonly ((context: Context) => void)[]>>;

/** Where the global options say that the project is. */
export function whereToLook({ program }: Context, deletedSince?: string): [directory: string, options: OpenOptions] {
  const { root, ruleset } = program.opts<GlobalOptions>();
  return [root ?? ".", { ruleset, deletedSince, searchUp: root === undefined }];
}

/** Adds a command that reports, and so has `--json`. */
export function reporting({ program }: Context, usage: string, summary: string, examples: readonly string[]): Command {
  return program
    .command(usage)
    .description(summary)
    .option("--json", "print the result as JSON")
    .addHelpText("after", examplesText(examples));
}

export function examplesText(examples: readonly string[]): string {
  return ["", "Examples:", ...examples.map((example) => `  ${example}`)].join("\n");
}

/** A path is relative to the working directory, unless `--root` names a project that it is not in. */
export function fileArgument({ program }: Context, argument: string): string {
  const given = program.opts<GlobalOptions>().root ?? ".";
  // The working directory is a real path, so the root must be one too.
  const root = existsSync(given) ? realpathSync(given) : resolve(given);
  const fromHere = resolve(argument);
  return fromHere.startsWith(root + sep) ? fromHere : resolve(root, argument);
}

export function count(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(text);
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Commander keeps the last of two values, and drops the first without a word. `gatherers` keep them all. */
export function refuseRepeats(command: Command, gatherers: readonly unknown[] = [repeated]): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || gatherers.includes(option.parseArg)) continue;
    let isGiven = false;
    command.on(`option:${option.name()}`, () => {
      if (isGiven) command.error(`error: ${option.long} takes one value, and was given twice`);
      isGiven = true;
    });
  }
}
