import type { Statement } from "./statement.ts";

/** A program for the grammar. An offset in it plus `shift` is the offset in the statement. */
interface Program {
  readonly code: string;
  readonly shift: number;
}

const IMPORT_START = /^(?:lazy +)?(?=(?:import|from)\b)/;

export const TYPE_ALIAS: RegExp = /^type +\w+ *[[=]/;

const TYPE_PARAMETERS = /^(?:(?:async +)?def|class|type) +\w+ *\[/;

/** Turns one masked statement into a whole program, in the syntax that the grammar knows. */
export function rewrite(masked: string, { keyword, isHeader }: Pick<Statement, "keyword" | "isHeader">): Program {
  const lazy = IMPORT_START.exec(masked)?.[0];
  if (lazy !== undefined) return part(masked, lazy.length);

  const code = withoutNewerExpressions(withPlainTypeParameters(masked));
  if (code.startsWith("@")) return part(code, 1, "(", ")");
  if (TYPE_ALIAS.test(code)) return part(code, "type".length, "_=");
  // The grammar would take these names for the start of a statement of their own.
  if (!isHeader) return part(code.replace(/^(?:print|exec|match|type)\b/, underscores), 0);

  const clause = code.slice(0, code.lastIndexOf(":"));
  switch (keyword) {
    case "except": {
      const types = clause.replace(/\bas +\w+ *$/, blanks);
      const isBare = types.trimEnd() === "except";
      return part(types, "except".length, isBare ? "try:0\nexcept" : "try:0\nexcept(", isBare ? ":0" : "):0");
    }
    case "if":
    case "elif":
      return part(clause, keyword.length, "if(", "):0");
    case "match":
      return part(clause, "match".length, "(", ")");
    case "case": {
      // A pattern only looks like code: `case print(x)` calls nothing.
      const guard = /\bif\b/.exec(clause);
      return part(clause, guard ? guard.index + "if".length : clause.length, "(", ")");
    }
    case "else":
    case "try":
    case "finally":
      return part(clause, clause.length);
    default:
      return part(code, 0, "", "0");
  }
}

function part(code: string, from: number, before = "", after = ""): Program {
  return { code: `${before}${code.slice(from)}${after}\n`, shift: from - before.length };
}

/** Unpacking changes no fact, and the grammar binds `*` too tightly or does not allow it at all. */
function withoutNewerExpressions(code: string): string {
  return code
    .replace(/(^|[([{,=:]|^match|\b(?:in|return|yield|for|except))( *)\*(?= *[\w("[{])/g, "$1$2 ")
    .replace(/(\{ *)\*\*/g, "$1_:")
    .replace(/(\( *)yield(?: +from)?(?= *[\w("[{])\b/g, (field, opening: string) => opening.padEnd(field.length));
}

/** `[T: int = bool, **P]` becomes `[T, int , bool,   P]`. */
function withPlainTypeParameters(code: string): string {
  const start = TYPE_PARAMETERS.exec(code)?.[0].length;
  if (start === undefined) return code;
  let depth = 1;
  let inLambda = false;
  const rest = code.slice(start).replace(/[()[\]{}]|\blambda\b|[=!<>]=|[=:]|(?<=^|,) *\*\*/g, (token) => {
    if (depth === 0) return token;
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (depth > 1) return token;
    else if (token === "lambda") inLambda = true;
    else if (inLambda) inLambda = token !== ":";
    else if (token.endsWith("**")) return blanks(token);
    else if (token.length === 1) return ",";
    return token;
  });
  return code.slice(0, start) + rest;
}

function blanks(text: string): string {
  return " ".repeat(text.length);
}

function underscores(text: string): string {
  return "_".repeat(text.length);
}
