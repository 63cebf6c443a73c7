import { resolve } from "node:path";
import type { ShellCall } from "../protocol/types.ts";
import { splitCommands } from "./split.ts";

/** A program that a script starts, with whatever only passes it on taken away. */
export interface Run {
  /** Without folder, extension or version. */
  readonly program: string;
  readonly args: readonly string[];
  readonly input: string | undefined;
  readonly cwd: string;
}

const KEYWORDS = new Set(["if", "then", "elif", "else", "while", "until", "do", "!", "{"]);

/** Programs that run the rest of their arguments. */
const PACKAGE_RUNNERS = new Set(["npx", "npm", "pnpm", "pnpx", "yarn", "bun", "bunx", "corepack"]);
const WRAPPERS = new Set([
  ...PACKAGE_RUNNERS,
  ...["node", "deno", "uv", "poetry", "pipenv", "pdm", "pixi", "volta", "mise"],
  ...["command", "exec", "env", "sudo", "nohup", "time", "nice", "timeout", "xargs"],
]);
const VERBS = new Set(["exec", "x", "dlx", "run"]);
/** What follows these is the name of a package, even if that is lehre. */
const NAMING = new Set(["-p", "--package", "--filter", "workspace"]);
const SHELLS = /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd)$/;
const MAX_NESTING = 8;

export function runsOf(
  { command, cwd: start, dialect }: Omit<ShellCall, "kind">,
  home: () => string,
  depth = 0,
): Run[] {
  let [cwd, previous] = [start, start];
  const outer: string[] = [];
  return splitCommands(command, dialect).flatMap((step) => {
    if (step === "(") outer.push(cwd);
    if (step === ")") cwd = outer.pop() ?? cwd;
    if (typeof step === "string") return [];
    const { input } = step;
    const { program, args } = unwrapped(step.words);
    if (["cd", "pushd", "popd", "set-location"].includes(program)) {
      const goesBack = program === "popd" || args[0] === "-";
      [cwd, previous] = [
        goesBack ? previous : folderAt(cwd, args.find((word) => !word.startsWith("-")) ?? "~", home),
        cwd,
      ];
    }
    const script = scriptOf(program, args, input);
    if (script === undefined || depth === MAX_NESTING) return { program, args, input, cwd };
    return runsOf(
      { command: script, cwd, dialect: /^(?:p|cmd)/.test(program) ? "powershell" : "posix" },
      home,
      depth + 1,
    );
  });
}

/** A folder that the shell would have to work out is taken to be this one. */
export function folderAt(cwd: string, word: string, home: () => string): string {
  return word.includes("$") ? cwd : resolve(cwd, word.replace(/^~(?=$|[\\/])/, home));
}

function unwrapped(words: readonly string[]): Pick<Run, "program" | "args"> {
  let wrapper = "";
  let isUnderNpm = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const program = programOf(word);
    if (KEYWORDS.has(word) || /^[A-Za-z_]\w*=/.test(word)) continue;
    if (PACKAGE_RUNNERS.has(wrapper) && (word === "-c" || word === "--call"))
      return { program: "eval", args: words.slice(at + 1) };
    if (word === "--") isUnderNpm = false;
    if (PACKAGE_RUNNERS.has(wrapper) && NAMING.has(word)) at++;
    if (wrapper && (word.startsWith("-") || VERBS.has(word) || NAMING.has(word) || /^[\d.]+[smh]?$/.test(word)))
      continue;
    if (WRAPPERS.has(program)) {
      wrapper = program;
      isUnderNpm ||= program === "npm";
      continue;
    }
    // Nobody can list the options that take a value, so what follows one is a value unless it matters here.
    const isValue =
      wrapper !== "" && /^--?\w[\w-]*$/.test(words[at - 1] ?? "") && program !== "lehre" && !SHELLS.test(program);
    if (!isValue) return { program, args: isUnderNpm ? passedOnByNpm(words.slice(at + 1)) : words.slice(at + 1) };
  }
  return { program: "", args: [] };
}

/** npm keeps for itself every option that comes before `--`. */
function passedOnByNpm(args: readonly string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return [...args.slice(0, end).filter((word) => !word.startsWith("-")), ...args.slice(end + 1)];
}

function programOf(word: string): string {
  if (/^(?:npm:)?@lehre\/cli(?:@|$)/.test(word)) return "lehre";
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1);
  return name.toLowerCase().replace(/@.*|\.(?:[cm]?js|cmd|exe|ps1)$/, "");
}

/** The script that a shell is given to run. */
function scriptOf(program: string, args: readonly string[], input: string | undefined): string | undefined {
  if (program === "eval") return args.join(" ");
  if (!SHELLS.test(program)) return undefined;
  const flag = args.findIndex((word) => /^(?:-[a-z]*c[a-z]?|-command|\/c)$/i.test(word));
  if (flag < 0) return input;
  return /^(?:p|cmd)/.test(program) ? args.slice(flag + 1).join(" ") : args[flag + 1];
}
