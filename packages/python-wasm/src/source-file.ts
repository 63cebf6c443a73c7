import { mentionsAny, statementsWithClues } from "./lexical/filter.ts";
import { skim } from "./lexical/skim.ts";
import { type Statement, splitStatements } from "./lexical/statements.ts";
import type { StatementParser } from "./statement-parser.ts";
import type { Parsed } from "./syntax/parsed.ts";

/** A file's statements, each parsed on demand. */
export class SourceFile {
  readonly text: string;
  /** The statements that can yield a fact, in order. */
  readonly chosen: readonly Statement[];
  /** False to hand the grammar every statement, which must give the same facts. */
  readonly filters: boolean;
  private readonly parser: StatementParser;
  private all: readonly Statement[] | undefined;

  constructor(parser: StatementParser, text: string, filters: boolean) {
    this.parser = parser;
    this.text = text;
    this.filters = filters;
    this.chosen = filters ? (skim(text) ?? statementsWithClues(text, this.statements)) : this.statements;
  }

  get statements(): readonly Statement[] {
    this.all ??= splitStatements(this.text);
    return this.all;
  }

  mayMention(statement: Statement, names: ReadonlySet<string>): boolean {
    return !this.filters || mentionsAny(this.sourceOf(statement), names);
  }

  sourceOf({ start, end }: Statement): string {
    return this.text.slice(start, end);
  }

  /** `question` must name all that `read` depends on, apart from the statement. A `standIn` is parsed in its place. */
  ask<Answer>(statement: Statement, question: string, read: (parsed: Parsed) => Answer, standIn?: string): Answer {
    return this.parser.ask(standIn ?? this.sourceOf(statement), statement, question, read);
  }
}
