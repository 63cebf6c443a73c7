import type { ShellCall } from "../protocol/types.ts";

/** One program with its arguments, unquoted and with nothing expanded. */
export interface Command {
  readonly words: string[];
  /** A here-document or here-string. */
  input?: string;
}

/** `(` and `)` stand around the commands of a subshell. */
export type Step = Command | "(" | ")";

/** The script itself, or a `$(...)`, `(...)` or backquoted part of it. */
interface Frame {
  readonly closer: string;
  command: Command;
  word: string | undefined;
  isQuoted: boolean;
  /** The redirection that the next word belongs to. */
  operator: string | undefined;
}

const REDIRECTION = /<<<|<<-?|&?[<>][>&|]?/y;

/** Splits a script into commands, only far enough to tell which programs it runs. It never fails. */
export function splitCommands(script: string, dialect: ShellCall["dialect"]): Step[] {
  return new Splitter(script, dialect === "posix").split();
}

class Splitter {
  private readonly script: string;
  private readonly isPosix: boolean;
  private readonly steps: Step[] = [];
  private readonly outer: Frame[] = [];
  private readonly documents: { command: Command; delimiter: string; stripsTabs: boolean }[] = [];
  private frame = frameFor("");
  private at = 0;

  constructor(script: string, isPosix: boolean) {
    this.script = script;
    this.isPosix = isPosix;
  }

  split(): Step[] {
    while (this.at < this.script.length) this.step(this.script.charAt(this.at++));
    while (this.outer.length > 0) this.close();
    this.endCommand();
    return this.steps;
  }

  private step(character: string): void {
    const { frame, script, isPosix } = this;
    if (character === (isPosix ? "\\" : "`")) this.escape();
    else if (character === '"') this.toggleQuotes();
    else if (character === "$" && script[this.at] === "(") this.open(")", 1);
    else if (character === "`" && (frame.closer !== "`" || frame.isQuoted)) this.open("`", 0);
    else if (frame.isQuoted) this.append(character);
    else if (character === frame.closer) this.close();
    else if (character === "(") this.open(")", 0);
    else if (character === "'") this.append(this.upTo("'"));
    else if (!isPosix && /^@['"]\r?\n/.test(script.slice(this.at - 1, this.at + 3)))
      this.append(this.upTo(`\n${script[this.at++]}@`));
    else if (character === "#" && frame.word === undefined) this.skipComment();
    else if (character === "\n") this.endLine();
    else if (" \t\r".includes(character)) this.endWord();
    else if ("<>&".includes(character) && this.redirect()) return;
    else if (";&|)".includes(character) || (!isPosix && "{}".includes(character))) this.endCommand();
    else this.append(character);
  }

  private append(text: string): void {
    this.frame.word = (this.frame.word ?? "") + text;
  }

  private toggleQuotes(): void {
    this.frame.isQuoted = !this.frame.isQuoted;
    this.append("");
  }

  private escape(): void {
    if (this.script.startsWith("\r\n", this.at)) this.at++;
    const next = this.script.charAt(this.at++);
    const keepsBackslash = this.isPosix && this.frame.isQuoted && !'$`"\\'.includes(next);
    if (next !== "\n") this.append(keepsBackslash ? `\\${next}` : next);
  }

  /** Takes the text before `end`, and moves past that. */
  private upTo(end: string): string {
    const found = this.script.indexOf(end, this.at);
    const text = this.script.slice(this.at, found < 0 ? undefined : found);
    this.at += text.length + end.length;
    return text;
  }

  private skipComment(): void {
    this.upTo("\n");
    this.endLine();
  }

  private redirect(): boolean {
    REDIRECTION.lastIndex = this.at - 1;
    const operator = REDIRECTION.exec(this.script)?.[0];
    if (operator === undefined) return false;
    if (/^\d$/.test(this.frame.word ?? "")) this.frame.word = undefined;
    this.endWord();
    this.frame.operator = operator;
    this.at += operator.length - 1;
    return true;
  }

  private open(closer: string, skipped: number): void {
    // What it yields is unknown, and `$` marks a word as such.
    if (skipped > 0 || closer === "`") this.append("$");
    this.at += skipped;
    this.steps.push("(");
    this.outer.push(this.frame);
    this.frame = frameFor(closer);
  }

  private close(): void {
    this.endCommand();
    this.steps.push(")");
    this.frame = this.outer.pop() ?? this.frame;
  }

  private endWord(): void {
    const { word, operator, command } = this.frame;
    if (word === undefined) return;
    if (operator === undefined) command.words.push(word);
    else if (operator === "<<<") command.input = word;
    else if (operator.startsWith("<<"))
      this.documents.push({ command, delimiter: word, stripsTabs: operator === "<<-" });
    this.frame.word = undefined;
    this.frame.operator = undefined;
  }

  private endCommand(): void {
    this.endWord();
    if (this.frame.command.words.length > 0) this.steps.push(this.frame.command);
    this.frame.command = { words: [] };
    this.frame.operator = undefined;
  }

  private endLine(): void {
    this.endCommand();
    for (const { command, delimiter, stripsTabs } of this.documents.splice(0)) {
      const lines: string[] = [];
      while (this.at < this.script.length) {
        const line = stripsTabs ? this.upTo("\n").replace(/^\t+/, "") : this.upTo("\n");
        if (line === delimiter || line === `${delimiter}\r`) break;
        lines.push(line);
      }
      command.input = lines.join("\n");
    }
  }
}

function frameFor(closer: string): Frame {
  return { closer, command: { words: [] }, word: undefined, isQuoted: false, operator: undefined };
}
