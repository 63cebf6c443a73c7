import { homedir } from "node:os";
import { join } from "node:path";
import { folderAt, type Run } from "@lehre/hosts";
import { isPoliced, isScopeLocked, requiresApproval } from "@lehre/node/guard";

interface Call {
  readonly options: ReadonlySet<string>;
  readonly root: string;
}

/** For each subcommand that can be a person's decision: what a call of it would do, if it is one. */
const DECISIONS = new Map<string, (call: Call) => string | false | Promise<string | false>>([
  ["baseline", ({ options }) => !options.has("--prune") && "accepts every finding that the code has now"],
  ["approve", () => "makes a proposal a rule"],
  ["reject", () => "turns a proposal down for good"],
  [
    "run",
    ({ options }) => (options.has("--auto") || options.has("--ci")) && "with --auto or --ci makes proposals rules",
  ],
  [
    "scope amend",
    ({ options }) =>
      ["--in", "--in-path", "--branch"].some((name) => options.has(name)) && "widens the scope of the work",
  ],
  ["scope close", () => "lifts the lock on the scope of the work"],
  [
    "scope open",
    async ({ options, root }) =>
      (options.has("--in-path") || options.has("--out-path")) &&
      (await isScopeLocked(root)) &&
      "beside an open line changes the scope of the work",
  ],
  ["migrate", ({ root }) => requiresApproval(root) && "adds rules without an approval"],
  ["uninstall", () => "takes the guard away"],
  ["init", ({ root }) => isPoliced(join(root, "file")) && "inside a project takes a folder away from its rules"],
]);

/** What makes a run of lehre a person's decision, if anything does. */
export async function decisionIn({ program, args, cwd }: Run): Promise<string | undefined> {
  if (program !== "lehre") return undefined;
  const options = new Set<string>();
  const words: string[] = [];
  let root = cwd;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    const [, option, inline] = /^(--root|--ruleset)(?:=(.*))?$/s.exec(word) ?? [];
    const value = option && (inline ?? args[++at]);
    if (option === "--root" && value) root = folderAt(cwd, value, homedir);
    if (word.startsWith("-")) options.add(word.replace(/=.*/s, ""));
    else words.push(word);
  }
  // After an option that takes a value, `-h` is that value.
  if (args.some((word, at) => ["--help", "-h"].includes(word) && !args[at - 1]?.startsWith("--"))) return undefined;
  const subcommand = words.slice(0, words[0] === "scope" ? 2 : 1).join(" ");
  const effect = await DECISIONS.get(subcommand)?.({ options, root });
  return effect ? `\`lehre ${subcommand}\` ${effect}` : undefined;
}
