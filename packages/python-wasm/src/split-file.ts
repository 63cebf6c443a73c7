import type { Parser } from "web-tree-sitter";
import { mentionsAny } from "./lexical/filter.ts";
import type { Statement } from "./lexical/statement.ts";
import { type Parsed, parseStatement } from "./syntax/parsed.ts";

/** A file's statements, each parsed on demand. */
export class SplitFile {
  readonly text: string;
  readonly statements: readonly Statement[];
  /** False to hand the grammar every statement, which must give the same facts. */
  readonly filters: boolean;
  private readonly parser: Parser;

  constructor(parser: Parser, text: string, statements: readonly Statement[], filters: boolean) {
    this.parser = parser;
    this.text = text;
    this.statements = statements;
    this.filters = filters;
  }

  mayMention(statement: Statement, names: ReadonlySet<string>): boolean {
    return !this.filters || mentionsAny(this.sourceOf(statement), names);
  }

  sourceOf({ start, end }: Statement): string {
    return this.text.slice(start, end);
  }

  parse<Result>(statement: Statement, read: (parsed: Parsed) => Result): Result {
    // A copy, because a name sliced from the file would keep all its text in memory.
    return parseStatement(this.parser, ` ${this.sourceOf(statement)}`.slice(1), statement, read);
  }
}
