import { baseNameOf, type Fault, isRecord, type Ruleset, resolvePath } from "@lehre/schema";
import type { Past } from "../compare/snapshot.ts";
import type { Tree } from "../tree/tree.ts";

const INTERPRETER = /^(?:node|deno|bun|tsx|python[\d.]*|(?:ba|da|z)?sh|ruby|perl|php|pwsh)(?:\.exe)?$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)(?:\.\w+)?$/;

/** A command that a change would have lehre run, and that nobody has agreed to yet. */
export interface NewCommand extends Fault {
  readonly command: readonly string[];
}

export function newCommands(old: Ruleset | undefined, next: Ruleset): NewCommand[] {
  const known = new Set((old ? lintersOf(old) : []).map(({ command }) => JSON.stringify(command)));
  return lintersOf(next)
    .filter(({ command }) => !known.has(JSON.stringify(command)))
    .map((linter) => linter.runs(`a new command, ${JSON.stringify(linter.command)}`));
}

/** The commands that read as they did, but start a script that has changed. */
export async function changedScripts(ruleset: Ruleset, past: Omit<Past, "renames">, tree: Tree): Promise<NewCommand[]> {
  const [old, now] = past.touched.includes("package.json") ? [await scriptsIn(past.tree), await scriptsIn(tree)] : [];
  return lintersOf(ruleset).flatMap(({ command, runs }) => {
    const words = wordsOf(command);
    const tasks = words.some((word) => PACKAGE_MANAGER.test(baseNameOf(word)))
      ? words.flatMap((word) => [word, `pre${word}`, `post${word}`])
      : [];
    const task = tasks.find((name) => old?.[name] !== now?.[name]);
    const file = past.touched.find(isStartedBy(words));
    const changed = file ?? (task && `the script ${task} of package.json`);
    return changed ? runs(`${changed}, which has changed`) : [];
  });
}

function lintersOf({ rules }: Ruleset): { command: readonly string[]; runs(what: string): NewCommand }[] {
  return rules.flatMap(({ id, check }, index) => {
    if (check.kind !== "linter") return [];
    const [{ command }, path] = [check, ["rules", index, "check", "command"]];
    return { command, runs: (what: string) => ({ command, path, message: `rule ${id} would make lehre run ${what}` }) };
  });
}

/** An argument may be a command in turn, as after `sh -c`. */
function wordsOf(command: readonly string[]): string[] {
  const words = command.flatMap((argument) => [argument, ...(/\s/.test(argument) ? argument.split(/\s+/) : [])]);
  return words.map((word) => resolvePath("", word.replaceAll("\\", "/")));
}

/** The program, and the first file or module that an interpreter is given. Any other argument is the linter's data. */
function isStartedBy(words: readonly string[]): (path: string) => boolean {
  const at = words.findIndex((word) => INTERPRETER.test(baseNameOf(word)));
  const given = at < 0 ? [] : words.slice(at + 1);
  const end = given.findIndex((word, index) => /^[^-\s]\S*\.\w+$/.test(word) || given[index - 1] === "-m");
  const started = end < 0 ? given : given.slice(0, end + 1);
  const module = given[end - 1] === "-m" ? given[end]?.replaceAll(".", "/") : undefined;
  return (path) =>
    path === words[0] ||
    started.includes(path) ||
    (module !== undefined && (path.startsWith(`${module}/`) || path.replace(/\.\w+$/, "") === module));
}

async function scriptsIn(tree: Tree): Promise<Readonly<Record<string, unknown>>> {
  const text = (await tree.lines("package.json")).join("\n");
  try {
    const { scripts } = JSON.parse(text);
    return isRecord(scripts) ? scripts : {};
  } catch {
    // No package manager runs a script of such a file.
    return {};
  }
}
