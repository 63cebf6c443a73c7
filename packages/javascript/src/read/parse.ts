import type { Dialect } from "./dialect.ts";
import { parseWithFlow, parseWithOxc } from "./parsers.ts";
import type { Syntax, SyntaxFault } from "./syntax.ts";

/** Babel's `export a from "a"`. */
const DEFAULT_REEXPORT = /\bexport(\s+)(?!type\s+\w+\s*,)([\w$]+)(?=\s+from\s*["']|\s*,\s*[{*])/g;
/** AssemblyScript puts them on functions and variables. Their arguments are too plain to hold an import. */
const PLAIN_DECORATORS = /^(?:[ \t]*@[\w.]+(?:\((?:"[^"\n]*"|[\w ,.])*\))?(?=\s))+/gm;

/** Rejects only if a parser that the file needs cannot be loaded. */
export async function parse(original: string, dialect: Dialect): Promise<Syntax | SyntaxFault> {
  const first = await parseWithOxc(original, dialect);
  if (!("reason" in first)) return first;

  const text = withoutExtensions(original);
  const attempts = [
    ...(text === original ? [] : [() => parseWithOxc(text, dialect)]),
    // Flow needs no pragma. TypeScript's grammar takes simple annotations beside what Flow refuses, such as a top-level `return`.
    ...(dialect === "jsx" ? [() => parseWithFlow(text), () => parseWithOxc(text, "tsx")] : []),
  ];
  let fault = first;
  for (const attempt of attempts) {
    const result = await attempt();
    if (!("reason" in result)) return result;
    // The grammar that gets furthest is most likely the file's own.
    if (result.offset > fault.offset) fault = result;
  }
  return fault;
}

/** Rewrites two extensions that neither parser knows, keeping every offset and every fact. */
function withoutExtensions(text: string): string {
  return text
    .replace(DEFAULT_REEXPORT, (_, gap: string, name: string) => `import${gap}_${name.slice(1)}`)
    .replace(PLAIN_DECORATORS, (decorators) => " ".repeat(decorators.length));
}
