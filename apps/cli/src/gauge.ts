// A sweep is run often and waited for, so it does not pay for loading the other commands.
import { addGauge } from "./commands/gauge.ts";
import { runProgram } from "./program.ts";

export function run(args: readonly string[]): Promise<number> {
  return runProgram(args, { "": [addGauge] });
}
