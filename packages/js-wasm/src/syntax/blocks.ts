import { positionAfter } from "../lexical/position.ts";
import { Kind, type Tokens } from "../lexical/tokens.ts";

const BEFORE_BLOCK = new Set(["", ";", ")", "=>", "else", "do"]);
const BEFORE_BRACED_LIST = new Set("import export type const let var with assert as satisfies of is keyof".split(" "));

/** Whether a token opens a body of statements or members, and not an object, a pattern or a list of names. */
export function opensBlock(tokens: Tokens, index: number, startsStatement: boolean): boolean {
  if (tokens.kind(index) !== Kind.Punctuation || tokens.text(index) !== "{") return false;
  const before = tokens.text(index - 1);
  if (startsStatement || BEFORE_BLOCK.has(before)) return true;
  if (BEFORE_BRACED_LIST.has(tokens.keyword(index - 1))) return false;
  // What is left is the end of a header, such as a class's name or a return type.
  return before === "void" || positionAfter(tokens, index - 1) !== "operand";
}
