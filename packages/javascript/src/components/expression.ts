import { endOfLiteral } from "../read/literals.ts";
import { type Component, MarkupFault } from "./component.ts";

// An expression in markup is not parsed, since each framework adds syntax of its own: `a as b (key)`, `(a, b) in c`, HTML.
// Its tokens tell where it ends, which names it uses and where it imports.

const TOKEN = /([\p{ID_Continue}$]+)|\/\/.*|\/\*|---|\+\+|--|\.\.\.|<<|\S/gu;
const OPERATOR_WORDS = new Set(
  "typeof void delete await yield new in of instanceof return case throw else do".split(" "),
);
const STARTS_TAG = /[A-Za-z>]|!--/y;
/** `<T,>() => 1` and `<T extends U>() => 1` */
const STARTS_TYPE_PARAMETERS = /\w+(?:\s*,|\s+extends\s)/y;
/** A slash that starts none must not cost the rest of a long line each time. */
const MAX_REGEX_LENGTH = 2000;

interface Reading {
  /** Takes the names and the calls. */
  readonly into?: Component;
  /** Where the text starts in its file. */
  readonly base?: number;
  /** The token that ends the code, outside brackets. Without one, the text's end does. */
  readonly closer?: "}" | "---";
  /** Reads the element at an offset and gives its end, where elements are expressions. */
  readonly element?: ((start: number) => number) | undefined;
}

/** Returns the offset of the closer, or the length of the text if there is none. */
export function readCode(text: string, from: number, { into, base = 0, closer, element }: Reading): number {
  const brackets: string[] = [];
  let call: { readonly start: number; readonly depth: number } | undefined;
  let previous = "";
  let loaderStart: number | undefined;
  let isAfterOperand = false;
  let isAfterElement = false;
  let at = from;

  function isAt(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    return pattern.test(text);
  }

  /** Tells whether the template has ended. */
  function skipTemplate(): boolean {
    const end = endOfLiteral(text, at, "`");
    if (text[end] === "$") brackets.push("${");
    at = end + (text[end] === "$" ? 2 : 1);
    return text[end] !== "$";
  }

  for (;;) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    if (!match) break;
    const [token, word] = match;
    at = TOKEN.lastIndex;
    if (token === closer && brackets.length === 0) return match.index;
    if (token === "/*") at = text.includes("*/", at) ? text.indexOf("*/", at) + 2 : text.length;
    if (token === "/*" || token.startsWith("//")) continue;

    let isOperand: boolean = word !== undefined && (previous === "." || !OPERATOR_WORDS.has(word));
    if (word !== undefined && previous !== ".") into?.names?.add(word);
    switch (token) {
      case "(":
      case "[":
      case "{":
        if (token === "(" && loaderStart !== undefined) call ??= { start: loaderStart, depth: brackets.length };
        brackets.push(token);
        break;
      case ")":
      case "]":
      case "}":
        isOperand = brackets.pop() !== "${" || skipTemplate();
        if (call?.depth === brackets.length) {
          into?.calls.push({ start: base + call.start, end: base + at, dialect: "ts", role: "module" });
          call = undefined;
        }
        break;
      case "`":
        isOperand = skipTemplate();
        break;
      case '"':
      case "'":
        at = endOfLiteral(text, at, token) + 1;
        isOperand = true;
        break;
      case "/":
        if (!isAfterOperand) {
          const rest = text.slice(at, at + MAX_REGEX_LENGTH);
          const length = endOfLiteral(rest, 0, "/");
          isOperand = rest[length] === "/";
          if (isOperand) at += length + 1;
        }
        break;
      case "<":
        // Astro lets one element follow another, with no fragment around them.
        isOperand = !isAfterOperand || isAfterElement;
        isOperand &&= element !== undefined && isAt(STARTS_TAG) && !isAt(STARTS_TYPE_PARAMETERS);
        if (isOperand && element) at = element(match.index);
        break;
      case "!":
      case "++":
      case "--":
        isOperand = isAfterOperand;
    }
    loaderStart = (token === "import" || token === "require") && previous !== "." ? match.index : undefined;
    previous = token;
    isAfterElement = token === "<" && isOperand;
    isAfterOperand = isOperand;
  }
  if (call && into) throw new MarkupFault("a call is not closed", base + call.start);
  return text.length;
}
