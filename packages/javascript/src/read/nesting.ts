import type { Dialect } from "./dialect.ts";
import { endOfLiteral } from "./literals.ts";
import type { SyntaxFault } from "./syntax.ts";

// oxc recurses on the native stack, and an overflow there kills the process. So depth is estimated before it sees a
// file. The estimate knows no grammar: its weights are rough sizes of stack frames, and it errs on the high side.
const LIMIT = 10_000;
const BRACKET = 10;
/** A tag, a type argument, a branch, or an operator that groups to the right. */
const NESTED = 4;
const OPERATOR = 1;
const REASON =
  "it is nested deeper than the limit of about 1,000 brackets, 2,500 tags or branches, or 10,000 operators";

/** A word, a comment, the start of any other token, or one of the pairs that matter. No part can backtrack far. */
const TOKEN = /[\w$\u0080-\uffff]+|\/\/.*|\/\*|<\/|\/>|=>|[=!]==?|&&|\|\||\S/g;
const OPERATOR_WORDS = new Set(
  "typeof void delete await yield new in instanceof as satisfies keyof readonly extends return case throw".split(" "),
);
const BRANCH_WORDS = new Set("if for while do with".split(" "));
const STATEMENT_WORDS = new Set(
  "import export const let var function class interface type declare return if for while switch try".split(" "),
);

/** The inside of one pair of brackets. */
interface Level {
  /** The depth at which it starts. */
  readonly base: number;
  readonly isInTemplate: boolean;
  /** The depth of the expression so far, which a comma ends. */
  chain: number;
  /** The depth of tags and branches, which lasts until the statement ends. */
  held: number;
  /** A union of types is a flat list, however long. */
  isType: boolean;
}

export function nestingFault(text: string, dialect: Dialect): SyntaxFault | undefined {
  const outer: Level[] = [];
  let level: Level = { base: 0, isInTemplate: false, chain: 0, held: 0, isType: false };
  let previous = "";
  let isAfterOperand = false;
  let noRegexBefore = 0;

  function open(isInTemplate: boolean): void {
    level.chain += OPERATOR;
    outer.push(level);
    level = { base: level.base + level.chain + level.held + BRACKET, isInTemplate, chain: 0, held: 0, isType: false };
  }

  /** Returns where code goes on. */
  function skipTemplate(from: number): number {
    const end = endOfLiteral(text, from, "`");
    if (text[end] === "$") open(true);
    return end + (text[end] === "$" ? 2 : 1);
  }

  for (let at = 0; at < text.length; ) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    if (!match) break;
    const token = match[0];
    at = TOKEN.lastIndex;
    if (token === "/*") at = text.includes("*/", at) ? text.indexOf("*/", at) + 2 : text.length;
    if (token === "/*" || token.startsWith("//")) continue;

    if (previous === ";" && token !== "else") level.held = 0;
    let isOperand = false;
    switch (token) {
      case "(":
      case "[":
      case "{":
        open(false);
        break;
      case ")":
      case "]":
      case "}": {
        const { isInTemplate } = level;
        level = outer.pop() ?? level;
        if (isInTemplate) {
          level.chain -= OPERATOR;
          at = skipTemplate(at);
        }
        isOperand = text[at - 1] !== "{";
        break;
      }
      case "`":
        level.chain += OPERATOR;
        at = skipTemplate(at);
        isOperand = text[at - 1] !== "{";
        break;
      case '"':
      case "'": {
        // A quote that is not closed is text in JSX.
        const end = endOfLiteral(text, at, token);
        if (text[end] === token) at = end + 1;
        isOperand = true;
        break;
      }
      case "\\":
        at++;
        break;
      case "/":
      case "/>":
        if (!isAfterOperand && at > noRegexBefore) {
          const end = endOfLiteral(text, at, "/");
          isOperand = text[end] === "/";
          if (isOperand) at = end + 1;
          else noRegexBefore = end;
        }
        if (token === "/>") closeTag(level);
        else level.chain += OPERATOR;
        break;
      case "</":
        closeTag(level);
        break;
      case "<":
        level.held += NESTED;
        break;
      case ";":
        level.isType = false;
        level.chain = 0;
        break;
      case ",":
        level.chain = 0;
        break;
      case "=":
      case "=>":
      case "?":
      case ":":
        level.chain += NESTED;
        break;
      case "|":
        if (!level.isType && dialect !== "dts") level.chain += OPERATOR;
        break;
      default:
        if (!isWord(token)) level.chain += OPERATOR;
        else if (OPERATOR_WORDS.has(token)) level.chain += NESTED;
        else {
          // Two operands in a row are two statements, with no semicolon between them.
          if (isAfterOperand && token !== "else") {
            level.chain = 0;
            level.isType = previous === "type";
            if (previous !== "else" && previous !== "do" && endsStatement(previous, token)) level.held = 0;
          }
          if (BRANCH_WORDS.has(token)) level.held += NESTED;
          isOperand = true;
        }
    }
    if (level.base + level.chain + level.held > LIMIT) return { reason: REASON, offset: match.index };
    previous = token;
    isAfterOperand = isOperand;
  }
  return undefined;
}

function isWord(token: string): boolean {
  return /^[\w$\u0080-\uffff]/.test(token);
}

/** After a condition, a branch goes on with the statement: `if (a) if (b) c`. */
function endsStatement(previous: string, word: string): boolean {
  return STATEMENT_WORDS.has(word) && !(previous === ")" && BRANCH_WORDS.has(word));
}

function closeTag(level: Level): void {
  level.held = Math.max(0, level.held - NESTED);
  level.chain = 0;
}
