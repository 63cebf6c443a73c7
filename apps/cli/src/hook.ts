import { HOST_NAMES, runHook } from "@lehre/hook";

/** Undefined for anything but a plain call. That goes to the command line, which can say what is wrong with it. */
export function runPlainHook(args: readonly string[]): Promise<number> | undefined {
  const [, option, host = ""] = args;
  const isPlain = args.length === 1 || (args.length === 3 && option === "--host" && HOST_NAMES.includes(host));
  return isPlain ? runHook(host) : undefined;
}
