import { endOfLiteral } from "./literals.ts";

const BLANK = /\s+|(?:\/\/|^#!).*|\/\*[\s\S]*?\*\//y;
/** A line that starts with one of these goes on with the expression before it. */
const GOES_ON = /[([`*/%,<>=?&|^]|\.(?!\d)|!=|\+(?!\+)|-(?!-)|in(?:stanceof)?(?![\p{ID_Continue}$])/uy;

/** The directives that a sound script starts with, as written. They are read from the text, to spare building the tree. */
export function directivesIn(code: string): string[] {
  const directives: string[] = [];
  for (let at = afterBlanks(code, 0); code[at] === '"' || code[at] === "'"; ) {
    const end = endOfLiteral(code, at + 1, code[at] === '"' ? '"' : "'");
    const next = afterBlanks(code, end + 1);
    GOES_ON.lastIndex = next;
    const endsWithLine = /[\n\u2028\u2029]/.test(code.slice(end, next)) && !GOES_ON.test(code);
    if (code[next] !== ";" && next < code.length && !endsWithLine) break;
    directives.push(code.slice(at + 1, end));
    at = code[next] === ";" ? afterBlanks(code, next + 1) : next;
  }
  return directives;
}

function afterBlanks(code: string, from: number): number {
  let at = from;
  for (BLANK.lastIndex = at; BLANK.test(code); ) at = BLANK.lastIndex;
  return at;
}
