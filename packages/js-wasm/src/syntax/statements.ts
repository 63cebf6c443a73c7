import { endsCondition, positionAfter } from "../lexical/position.ts";
import { Kind, type Tokens } from "../lexical/tokens.ts";
import { opensBlock } from "./blocks.ts";

/** A simple statement, or the header of a compound one, by its first and last token. */
export interface Statement {
  readonly first: number;
  last: number;
}

/** A statement that is being read. */
interface Open extends Statement {
  /** The outermost bracket that it has open ends at this token. */
  bracketEnd: number;
  /** Open type parameters, in which `=` assigns nothing. */
  angles: number;
  /** Once it is, a block is a part of it, as in `const a = function () {}`. */
  isExpression: boolean;
  /** It has a function or a class in it, whose body may start on a line of its own. */
  mayHaveBody: boolean;
  isInDecorators: boolean;
}

const INFIX = new Set("in instanceof extends implements".split(" "));
const UNFINISHED = new Set("import export const let var class function as satisfies implements keyof".split(" "));
const FINISHED = new Set("return break continue debugger yield void else do".split(" "));
const AFTER_BLOCK = new Set(["else", "catch", "finally", "while"]);

/** The statement that each of the `wanted` tokens is in. The brace that ends a compound statement is in none. */
export function statementsOf(tokens: Tokens, wanted: ReadonlySet<number>): Map<number, Statement> {
  const owners = new Map<number, Statement>();
  const blocks: { end: number; resumes: Open | undefined }[] = [];
  let open: Open | undefined;

  for (let index = 0; index < tokens.count; index++) {
    const block = blocks.at(-1);
    if (block?.end === index) {
      blocks.pop();
      open = block.resumes ?? (AFTER_BLOCK.has(tokens.text(index + 1)) ? begin(tokens, index) : undefined);
      if (!open) continue;
    } else if (!open || (index > open.bracketEnd && endsBefore(tokens, index, open))) open = begin(tokens, index);
    open.last = index;
    if (wanted.has(index)) owners.set(index, open);

    const isOutermost = index > open.bracketEnd;
    const startsStatement = index === open.first || (isOutermost && endsLabel(tokens, index - 1, open));
    if (opensBlock(tokens, index, startsStatement)) {
      const isPart = !isOutermost || open.isExpression || tokens.text(index - 1) === "=>";
      blocks.push({ end: tokens.partner(index), resumes: isPart ? open : undefined });
      open = undefined;
    } else if (isOutermost) advance(tokens, index, open);
  }
  return owners;
}

function begin(tokens: Tokens, first: number): Open {
  const isInDecorators = tokens.text(first) === "@";
  return { first, last: first, bracketEnd: -1, angles: 0, isExpression: false, mayHaveBody: false, isInDecorators };
}

function advance(tokens: Tokens, index: number, open: Open): void {
  const text = tokens.text(index);
  open.bracketEnd = tokens.partner(index);
  if (text === "<") open.angles++;
  else if (text === ">") open.angles--;
  else if ((text === "=" && open.angles <= 0) || /^(return|throw)$/.test(tokens.keyword(index)))
    open.isExpression = true;
  if (text === "function" || text === "class") open.mayHaveBody = true;
  if (tokens.keyword(index) !== "" && tokens.text(index - 1) !== "@") open.isInDecorators = false;
}

/** Follows automatic semicolon insertion: a new line starts a statement if it cannot continue the last. */
function endsBefore(tokens: Tokens, index: number, open: Open): boolean {
  const previous = index - 1;
  // In code without semicolons, one that starts a line guards the statement after it: `;[a] = b`.
  if (tokens.text(previous) === ";") return previous > open.first || tokens.startsLine(index);
  if (tokens.text(index) === ";") return tokens.startsLine(index);
  if (!tokens.startsLine(index) || open.isInDecorators) return false;
  if (tokens.text(index) === "{")
    return open.isExpression && !open.mayHaveBody && positionAfter(tokens, previous) !== "operand";
  if (endsCondition(tokens, previous) || endsLabel(tokens, previous, open)) return true;
  const before = tokens.keyword(previous);
  if (UNFINISHED.has(before) && tokens.keyword(previous - 1) !== "as") return false;
  if (before === "from" && tokens.kind(index) === Kind.String) return false;
  const isAfterString = tokens.kind(previous) === Kind.String;
  const mayEnd = isAfterString || FINISHED.has(before) || positionAfter(tokens, previous) !== "operand";
  return mayEnd && tokens.text(previous) !== "." && cannotContinue(tokens, index);
}

function cannotContinue(tokens: Tokens, index: number): boolean {
  const kind = tokens.kind(index);
  const text = tokens.text(index);
  if (text === "from") return tokens.kind(index + 1) !== Kind.String;
  if (text === "with") return tokens.text(index + 1) !== "{";
  if (kind === Kind.Word) return !INFIX.has(text);
  return kind === Kind.String || kind === Kind.Value || text === "@" || text === "++" || text === "--";
}

/** The colon of `case a:`, `default:` or `label: {`. */
function endsLabel(tokens: Tokens, index: number, { first }: Open): boolean {
  if (tokens.text(index) !== ":") return false;
  return /^(case|default)$/.test(tokens.text(first)) || (index === first + 1 && tokens.text(index + 1) === "{");
}
