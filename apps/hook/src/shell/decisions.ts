import { join } from "node:path";
import { isPoliced } from "@lehre/node/guard";
import { folderAt, type Run } from "./runs.ts";

interface Call {
  readonly options: ReadonlySet<string>;
  readonly root: string;
}

/** For each subcommand that can be a person's decision: what a call of it would do, if it is one. */
const DECISIONS = new Map<string, (call: Call) => string | false>([
  ["baseline", ({ options }) => !options.has("--prune") && "accepts every finding that the code has now"],
  ["approve", () => "makes a proposal a rule"],
  ["reject", () => "turns a proposal down for good"],
  [
    "run",
    ({ options }) => (options.has("--auto") || options.has("--ci")) && "with --auto or --ci makes proposals rules",
  ],
  ["uninstall", () => "takes the guard away"],
  ["init", ({ root }) => isPoliced(join(root, "file")) && "inside a project takes a folder away from its rules"],
]);

/** What makes a run of lehre a person's decision, if anything does. */
export function decisionIn({ program, args, cwd }: Run): string | undefined {
  if (program !== "lehre") return undefined;
  const options = new Set<string>();
  let subcommand: string | undefined;
  let root = cwd;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    const [, option, inline] = /^(--root|--ruleset)(?:=(.*))?$/s.exec(word) ?? [];
    const value = option && (inline ?? args[++at]);
    if (option === "--root" && value) root = folderAt(cwd, value);
    if (word.startsWith("-")) options.add(word);
    else subcommand ??= word;
  }
  if (options.has("--help") || options.has("-h")) return undefined;
  const effect = DECISIONS.get(subcommand ?? "")?.({ options, root });
  return effect ? `\`lehre ${subcommand}\` ${effect}` : undefined;
}
