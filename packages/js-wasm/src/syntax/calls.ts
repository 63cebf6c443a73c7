import { Kind, type Tokens } from "../lexical/tokens.ts";
import type { FoundImport } from "./found.ts";

/** Bounds the search for the end of `require<…>`, which may as well be a comparison. */
const MAX_TYPE_ARGUMENT_TOKENS = 64;

/** Reads `import("a")`, `import.defer("a")` and `import.source("a")`. */
export function readImportCall(tokens: Tokens, keyword: number): FoundImport | undefined {
  const hasPhase = tokens.text(keyword + 1) === "." && /^(defer|source)$/.test(tokens.text(keyword + 2));
  return readArguments(tokens, keyword, hasPhase ? keyword + 3 : keyword + 1);
}

/** Reads `require("a")`, `require?.("a")` and `require<A>("a")`. */
export function readRequireCall(tokens: Tokens, name: number): FoundImport | undefined {
  const isOptional = tokens.text(name + 1) === "?" && tokens.text(name + 2) === ".";
  return readArguments(tokens, name, afterTypeArguments(tokens, isOptional ? name + 3 : name + 1));
}

function afterTypeArguments(tokens: Tokens, start: number): number {
  if (tokens.text(start) !== "<") return start;
  let depth = 0;
  for (let at = start, steps = 0; steps < MAX_TYPE_ARGUMENT_TOKENS; at = tokens.partner(at) + 1, steps++) {
    const text = tokens.text(at);
    if (tokens.partner(at) < at || text === ";" || text === "&&" || text === "||") break;
    if (text === "<") depth++;
    else if (text === ">" && --depth === 0) return at + 1;
  }
  return start;
}

/** Parentheses and casts around the literal are gone at run time, so they hide nothing. */
function readArguments(tokens: Tokens, first: number, opener: number): FoundImport | undefined {
  if (tokens.text(opener) !== "(") return undefined;
  let specifier = opener + 1;
  while (tokens.text(specifier) === "(") specifier++;
  if (tokens.kind(specifier) !== Kind.String && tokens.kind(specifier) !== Kind.Template) return undefined;

  const last = tokens.partner(opener);
  let unclosed = specifier - opener - 1;
  for (let at = specifier + 1; at < last && !(unclosed === 0 && tokens.text(at) === ","); at++) {
    if (tokens.text(at) === ")") unclosed--;
    else if (/^(as|satisfies)$/.test(tokens.text(at)) && tokens.kind(at + 1) === Kind.Word) at++;
    else return undefined;
  }
  return { first, last, specifier, typeOnly: false };
}
