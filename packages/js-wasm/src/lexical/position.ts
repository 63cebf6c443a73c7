import { Kind, type Tokens } from "./tokens.ts";

/** What may follow a token. It tells a regular expression from a division, and an element from a comparison. */
export type Position = "operand" | "operator" | "either";

const BEFORE_OPERAND = new Set(
  "await break case continue debugger default delete do else extends in instanceof new return throw typeof void yield".split(
    " ",
  ),
);
const BEFORE_CONDITION = new Set(["if", "for", "while", "with"]);

export function positionAfter(tokens: Tokens, index: number): Position {
  switch (tokens.kind(index)) {
    case Kind.Word:
      return positionAfterWord(tokens, index);
    case Kind.Punctuation:
      return positionAfterPunctuation(tokens, index);
    case Kind.String:
      // No operator can follow a module's name, so a new statement starts.
      return /^(from|import)$/.test(tokens.keyword(index - 1)) ? "operand" : "operator";
    case Kind.Template:
    case Kind.Value:
      return "operator";
    default:
      return "operand";
  }
}

/** Whether a token is the `)` of `if (…)` or of a loop's head. */
export function endsCondition(tokens: Tokens, index: number): boolean {
  if (tokens.text(index) !== ")") return false;
  const before = tokens.partner(index) - 1;
  return BEFORE_CONDITION.has(tokens.keyword(tokens.keyword(before) === "await" ? before - 1 : before));
}

function positionAfterWord(tokens: Tokens, index: number): Position {
  const word = tokens.keyword(index);
  if (word !== "of") return BEFORE_OPERAND.has(word) ? "operand" : "operator";
  // Minifiers call variables `of`. The keyword follows a binding.
  const followsName = tokens.kind(index - 1) === Kind.Word && !BEFORE_OPERAND.has(tokens.keyword(index - 1));
  return tokens.isNested(index) && (followsName || /^[\]}]$/.test(tokens.text(index - 1))) ? "either" : "operator";
}

function positionAfterPunctuation(tokens: Tokens, index: number): Position {
  switch (tokens.text(index)) {
    case ")":
      return endsCondition(tokens, index) ? "operand" : "operator";
    case "]":
    case "++":
    case "--":
    case ".":
      return "operator";
    case "}":
    case ">":
      return "either";
    case "!": {
      // After an operand on the same line, it asserts that the operand is not null.
      let first = index;
      while (!tokens.startsLine(first) && tokens.text(first - 1) === "!") first--;
      return tokens.startsLine(first) ? "operand" : positionAfter(tokens, first - 1);
    }
    default:
      return "operand";
  }
}
