import type { Dialect } from "../dialect.ts";
import { Kind, type Tokens } from "../lexical/tokens.ts";
import { readImportCall, readRequireCall } from "./calls.ts";
import { readExportStatement, readImportStatement } from "./declarations.ts";
import { decodeEscapes } from "./escapes.ts";
import type { FoundImport } from "./found.ts";
import { isInTypePosition } from "./type-position.ts";

/** Every import, in source order. */
export function findImports(tokens: Tokens, dialect: Dialect): FoundImport[] {
  const imports: FoundImport[] = [];
  for (let index = 0; index < tokens.count; index++) {
    if (!mayStartImport(tokens, index)) continue;
    const found = importAt(tokens, index, dialect);
    if (!found) continue;
    imports.push(found);
    // A statement's own words, such as its `require`, must not count again.
    // The type arguments of a `require` may hold an import of their own.
    if (tokens.text(index) !== "require") index = found.specifier;
  }
  return imports;
}

/** Spares most words the cost of a string. */
function mayStartImport(tokens: Tokens, index: number): boolean {
  if (tokens.kind(index) !== Kind.Word) return false;
  const from = tokens.from(index);
  const initial = tokens.source[from];
  return tokens.to(index) - from >= 6 && (initial === "i" || initial === "e" || initial === "r" || initial === "\\");
}

function importAt(tokens: Tokens, index: number, { hasTypes }: Dialect): FoundImport | undefined {
  const word = tokens.keyword(index);
  if (word === "export") return readExportStatement(tokens, index);
  // Unlike a keyword, a name may be spelt with escapes.
  if (word !== "import") return decodeEscapes(word) === "require" ? readRequireCall(tokens, index) : undefined;
  const next = tokens.text(index + 1);
  if (next !== "(" && next !== ".") return readImportStatement(tokens, index);
  const call = readImportCall(tokens, index);
  return call && { ...call, typeOnly: hasTypes && isInTypePosition(tokens, call) };
}
