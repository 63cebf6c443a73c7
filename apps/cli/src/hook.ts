import { HOST_NAMES, runHook } from "@lehre/hook";

/** Anything but a plain call goes to the command line, which can say what is wrong with it. */
export async function main(args: readonly string[]): Promise<number> {
  const [, option, host = ""] = args;
  const isPlain = args.length === 1 || (args.length === 3 && option === "--host" && HOST_NAMES.includes(host));
  return isPlain ? runHook(host) : (await import("./program.ts")).runProgram(args);
}
