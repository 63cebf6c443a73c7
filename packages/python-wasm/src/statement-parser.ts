import { loadParser } from "./grammar.ts";
import type { Statement } from "./lexical/statements.ts";
import { type Parsed, parseStatement } from "./syntax/parsed.ts";
import type { Parser } from "./tree-sitter/parser.ts";

/** Keeps the grammar's answers beyond one process. Values are plain JSON, and hold for one build only. */
export interface AnswerStore {
  get(key: string): unknown;
  set(key: string, answer: unknown): void;
}

const MAX_ANSWERS = 50_000;
const MAX_KEY_LENGTH = 2000;
const NOT_LOADED = new Error("the grammar is needed");

let sharedParser: Promise<Parser> | undefined;

/** Asks the grammar about a statement once, since most recur word for word, and loads it only if it must. */
export class StatementParser {
  private parser: Parser | undefined;
  private readonly answers = new Map<string, unknown>();
  private readonly store: AnswerStore | undefined;

  constructor(store?: AnswerStore) {
    this.store = store;
  }

  /** Runs `work`, and runs it again with the grammar if it turns out to need it. */
  async run<Result>(work: () => Result): Promise<Result> {
    try {
      return work();
    } catch (error) {
      if (error !== NOT_LOADED) throw error;
      sharedParser ??= loadParser();
      this.parser = await sharedParser;
      return work();
    }
  }

  ask<Answer>(source: string, statement: Statement, question: string, read: (parsed: Parsed) => Answer): Answer {
    // Whether `case` is a keyword depends on the block around it, so the keyword is part of the key.
    const lead = `${question} ${statement.keyword} `;
    const key = lead + source;
    const known = this.answers.get(key);
    if (known !== undefined) return known as Answer;
    const isKept = key.length <= MAX_KEY_LENGTH;
    let answer = isKept ? (this.store?.get(key) as Answer | undefined) : undefined;
    if (answer === undefined) {
      if (!this.parser) throw NOT_LOADED;
      // Cut from the key, not from the file: V8's slices would keep the whole file in memory.
      answer = parseStatement(this.parser, key.slice(lead.length), statement, read);
      if (isKept) this.store?.set(key, answer);
    }
    if (this.answers.size >= MAX_ANSWERS) this.answers.clear();
    if (isKept) this.answers.set(key, answer);
    return answer;
  }
}
