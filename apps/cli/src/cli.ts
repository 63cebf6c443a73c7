import { COMMANDS } from "./commands/table.ts";
import { runProgram } from "./program.ts";

export function run(args: readonly string[]): Promise<number> {
  return runProgram(args, COMMANDS);
}
