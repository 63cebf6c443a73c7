import { Kind, type Tokens } from "../lexical/tokens.ts";
import type { FoundImport } from "./found.ts";

const PROMISE_MEMBERS = new Set(["then", "catch", "finally"]);
const BEFORE_VALUE = new Set(["await", "void", "return", "yield"]);
const BEFORE_TYPE = new Set(["typeof", "keyof", "as", "satisfies", "extends", "readonly", "<", "|", "&"]);
const AFTER_TYPE = new Set(["<", ">", "|", "&", "=", "=>", "extends"]);
const BEFORE_BINDING = new Set(["(", "let", "const", "var", "readonly", "private", "protected", "public"]);

/**
 * Whether `import("a")` is a type. As a value it is a promise, so it is a type wherever a promise would
 * make no sense. In doubt it is a value, which no rule overlooks.
 */
export function isInTypePosition(tokens: Tokens, { first, last }: FoundImport): boolean {
  const before = tokens.text(first - 1);
  const after = tokens.text(last + 1);
  if (BEFORE_VALUE.has(before)) return false;
  if (BEFORE_TYPE.has(before) || AFTER_TYPE.has(after)) return true;
  if (after === ".") return !PROMISE_MEMBERS.has(tokens.text(last + 2));
  if (after === "[") return tokens.text(last + 2) === "]";
  if (before === "=") return tokens.keyword(first - 3) === "type" && !tokens.startsLine(first - 2);
  return before === ":" && isAnnotation(tokens, first - 1);
}

/** Tells the colon of `a?: T`, `(a: T)` and `let a: T` from that of a property or a conditional. */
function isAnnotation(tokens: Tokens, colon: number): boolean {
  if (tokens.text(colon - 1) === "?") return true;
  return tokens.kind(colon - 1) === Kind.Word && BEFORE_BINDING.has(tokens.text(colon - 2));
}
