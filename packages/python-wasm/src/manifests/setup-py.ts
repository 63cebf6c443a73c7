// A `setup.py` is a program. Only what it spells out is read: literals, and variables that hold them.
import { spansIn } from "@lehre/schema";
import { mask } from "../lexical/mask.ts";
import { splitStatements } from "../lexical/statements.ts";
import { Unparseable } from "../lexical/unparseable.ts";
import { literalValue } from "../syntax/literal.ts";
import { BrokenManifest, type Manifest, sourceRoot } from "./manifest.ts";

/** A name, a sign, or `""` with the value of a string. A newline ends each statement. */
interface Token {
  readonly code: string;
  readonly value?: string;
}

interface Literal {
  readonly value: string;
  /** Its key, in a dictionary. */
  readonly key?: string;
}

const OPENS = /^[([{]$/;
const CLOSES = /^[)\]}]$/;

/** `setup` is also a common name for an ordinary module, above all in a package. */
export function isBuildScript(text: string, isInPackage: boolean): boolean {
  if (/^[ \t]*(?:from|import)[ \t]+(?:setuptools|distutils|skbuild)\b/m.test(text)) return true;
  return !isInPackage && (text.trim() === "" || /^[ \t]*setup\(/m.test(text));
}

export function readSetupPy(text: string): Manifest {
  const tokens = tokensOf(text);
  const starts = valueStarts(tokens);
  const literalsOf = (...names: string[]): Literal[] => literalsIn(tokens, starts, names);
  const stringsOf = (...names: string[]): string[] => literalsOf(...names).map(({ value }) => value);
  const searched = tokens.flatMap(({ code }, at) => {
    if (!/^find_(?:namespace_)?packages$/.test(code)) return [];
    return tokens[at + (tokens[at + 2]?.code === "where" ? 4 : 2)]?.value ?? [];
  });
  const folders = literalsOf("package_dir").flatMap(({ key, value }) =>
    key === undefined ? [] : { package: key, folder: value },
  );
  return {
    own: stringsOf("name"),
    requirements: stringsOf("install_requires", "tests_require", "extras_require"),
    packageFolders: [...folders, ...searched.map(sourceRoot)],
  };
}

function tokensOf(text: string): Token[] {
  try {
    return splitStatements(text).flatMap(({ start, end }): Token[] => {
      const { code, literals } = mask(text.slice(start, end));
      const tokens = [...code.matchAll(/""|\w+|[=!<>+]=|\S/g)].map(({ 0: word, index }) => {
        const run = literals.get(index);
        return { code: word, value: run && literalValue(run) };
      });
      return [...tokens, { code: "\n" }];
    });
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    const { line, column } = spansIn(text)(error.offset, error.offset);
    throw new BrokenManifest(error.message, line, column);
  }
}

/** For each name, where the values begin that it is given: as a variable, as an argument, or as a dictionary's key. */
function valueStarts(tokens: readonly Token[]): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  for (const [at, { code, value }] of tokens.entries()) {
    const next = tokens[at + 1]?.code;
    const isGiven = value === undefined ? next === "=" || next === "+=" : next === ":";
    if (isGiven) starts.get(value ?? code)?.push(at + 2) ?? starts.set(value ?? code, [at + 2]);
  }
  return starts;
}

/** The strings in the values of the names, and in the variables that those use. What goes into a call is left out. */
function literalsIn(tokens: readonly Token[], starts: ReadonlyMap<string, number[]>, first: string[]): Literal[] {
  const literals: Literal[] = [];
  const names = new Map<string, string | undefined>(first.map((name) => [name, undefined]));
  const seen = new Set<number>();
  for (const [name, outerKey] of names) {
    for (const start of starts.get(name) ?? []) {
      let [depth, callDepth] = [0, 0];
      for (let at = start; at < tokens.length && !seen.has(at); at++) {
        const [{ code = "", value } = {}, before = "", after = ""] = [
          tokens[at],
          tokens[at - 1]?.code,
          tokens[at + 1]?.code,
        ];
        if (depth === 0 && (code === "," || code === "\n" || CLOSES.test(code))) break;
        seen.add(at);
        if (OPENS.test(code)) {
          depth++;
          if (callDepth === 0 && before !== "dict" && /[\w)\]"]$/.test(before)) callDepth = depth;
        } else if (CLOSES.test(code) && depth-- === callDepth) {
          callDepth = 0;
        }
        if (callDepth > 0 || [":", "=", "=="].includes(after) || before === "==") continue;
        const key = before === ":" ? tokens[at - 2]?.value : outerKey;
        if (value !== undefined) literals.push({ value, key });
        else if (starts.has(code) && !names.has(code)) names.set(code, key);
      }
    }
  }
  return literals;
}
