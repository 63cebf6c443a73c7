import { Refusal } from "./errors.ts";
import { type Token, tokenize } from "./tokens.ts";

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if import
  in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

/** What Python would make of a token that has no place in a check. */
const FEATURES = new Map<string, string>([
  ["**", "the power operator"],
  ["lambda", "a lambda"],
  ["if", "a conditional expression, or a second `if`,"],
  ["for", "a `for` in this place"],
  [":", "a slice"],
  ["{", "a dict or set literal"],
  ["=", "an assignment or a keyword argument"],
  [":=", "an assignment"],
  ["*", "unpacking"],
  ...["&", "|", "^", "~", "<<", ">>"].map((sign) => [sign, "a bitwise operator"] as const),
]);

export class Cursor {
  private readonly tokens: readonly Token[];
  private position = 0;

  constructor(source: string) {
    this.tokens = tokenize(source);
  }

  get next(): Token {
    return this.tokens[this.position] ?? { type: "end", at: 0, text: "" };
  }

  skip(): void {
    this.position++;
  }

  /** Takes the first of the choices that comes next. One may be two words. */
  take<Text extends string>(...choices: readonly Text[]): Text | undefined {
    const found = choices.find((choice) =>
      choice.split(" ").every((text, ahead) => this.tokens[this.position + ahead]?.text === text),
    );
    if (found) this.position += found.split(" ").length;
    return found;
  }

  expect(text: string): void {
    if (!this.take(text)) throw this.refusal();
  }

  name(): string {
    const { type, text, at } = this.next;
    if (type !== "word" || KEYWORDS.has(text)) throw this.refusal();
    if (text.startsWith("_")) throw new Refusal(`a name that starts with an underscore is not allowed: ${text}`, at);
    this.skip();
    return text;
  }

  refusal(): Refusal {
    const { type, text, at } = this.next;
    const feature = FEATURES.get(text);
    return new Refusal(
      feature ? `${feature} is not allowed` : type === "end" ? "the check ends too early" : `unexpected ${text}`,
      at,
    );
  }
}
