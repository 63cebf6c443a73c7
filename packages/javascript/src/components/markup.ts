import type { Dialect } from "../read/dialect.ts";
import type { Range } from "../read/syntax.ts";
import { Component, MarkupFault, type Script } from "./component.ts";
import { readCode } from "./expression.ts";

export interface Attribute extends Range {
  readonly name: string;
  /** Without its quotes. */
  readonly value: string;
  readonly valueStart: number;
}

export interface Tag extends Range {
  readonly name: string;
  readonly attributes: readonly Attribute[];
  readonly isSelfClosing: boolean;
}

/** What braces mean in a tag. Svelte reads them even between quotes, and Astro only outside. */
export type Braces = "text" | "unquoted" | "anywhere";

const DIALECTS = new Map<string, Dialect>([
  ...["", "js", "jsx", "mjs", "cjs", "javascript", "babel"].map((lang) => [lang, "jsx"] as const),
  ...["ts", "mts", "cts", "typescript"].map((lang) => [lang, "ts"] as const),
  ["tsx", "tsx"],
]);
const BETWEEN_ATTRIBUTES = /\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\/(?!>)/y;
const BETWEEN_HTML_ATTRIBUTES = /\s+|\/(?!>)/y;

export function attributeOf({ attributes }: Tag, name: string): Attribute | undefined {
  return attributes.find((each) => each.name === name);
}

/** A cursor that reads the pieces which the frameworks' markup has in common. It never goes back. */
export class Markup {
  readonly component: Component = new Component();
  readonly text: string;
  at = 0;
  /** Set where elements are expressions. It is called at a `<`. */
  readElement: (() => void) | undefined;
  /** The comments before this one know what follows them. */
  private followed = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Moves to the next match of a global pattern, and gives it. */
  seek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.at = match?.index ?? this.text.length;
    return match?.[0];
  }

  /** Moves over a sticky pattern, if it matches here. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const [taken = ""] = pattern.exec(this.text) ?? [];
    this.at += taken.length;
    return taken;
  }

  /** Moves past the closer of what opens at `start`. */
  skipPast(closer: string, what: string, start: number = this.at): void {
    const found = this.text.indexOf(closer, this.at);
    if (found < 0) throw new MarkupFault(`${what} is not closed`, start);
    this.at = found + closer.length;
  }

  comment(): void {
    const start = this.at;
    this.skipPast("-->", "a comment");
    this.component.comments.push({ start, end: this.at });
  }

  /** Reads a start tag or an expression, and ties the comments before it to it. */
  piece<Result>(read: () => Result): Result {
    const [start, comments] = [this.at, this.component.comments.slice(this.followed)];
    this.followed += comments.length;
    const result = read();
    for (const comment of comments) comment.next = { start, end: this.at };
    return result;
  }

  /** Reads from `{` to `}`. The code starts after what `opener` matches. */
  expression(opener: RegExp = /\{/y): void {
    const { text, at: start, readElement } = this;
    const element = (at: number): number => {
      this.at = at;
      readElement?.();
      return this.at;
    };
    this.piece(() => {
      this.take(opener);
      this.at = readCode(text, this.at, { into: this.component, closer: "}", element: readElement && element });
      this.skipPast("}", "an expression", start);
    });
  }

  /** Reads code whose end is known. */
  code(code: string, start: number): void {
    readCode(code, 0, { into: this.component, base: start });
  }

  /** Gives the name. */
  endTag(): string {
    const start = this.at;
    const name = this.take(/<\/[^\s>]*/y).slice(2);
    this.skipPast(">", "a tag", start);
    return name;
  }

  startTag(braces: Braces): Tag {
    return this.piece(() => {
      const start = this.at;
      const name = this.take(/<[^\s/>]*/y).slice(1);
      const attributes: Attribute[] = [];
      for (;;) {
        while (this.take(braces === "text" ? BETWEEN_HTML_ATTRIBUTES : BETWEEN_ATTRIBUTES));
        if (this.at >= this.text.length) throw new MarkupFault("a tag is not closed", start);
        const closer = this.take(/\/?>/y);
        if (closer) return { start, end: this.at, name, attributes, isSelfClosing: closer === "/>" };
        attributes.push(this.attribute(braces));
      }
    });
  }

  private attribute(braces: Braces): Attribute {
    const start = this.at;
    if (braces !== "text" && this.text[start] === "{") this.expression();
    else this.take(/[^\s/>][^\s/>=]*/y);
    const name = this.text.slice(start, this.at);
    if (!this.take(/\s*=\s*/y)) return { start, end: this.at, name, value: "", valueStart: this.at };

    const quote = this.take(/["']/y);
    const valueStart = this.at;
    const hasCode = braces === "anywhere" || (braces === "unquoted" && !quote);
    const stops = quote === '"' ? /["{]/g : quote ? /['{]/g : /[\s>{]|\/>/g;
    if (braces === "unquoted" && !quote && this.take(/`[^`]*`/y))
      this.code(this.text.slice(valueStart, this.at), valueStart);
    while (this.seek(stops) === "{")
      if (hasCode) this.expression();
      else this.at++;
    const value = this.text.slice(valueStart, this.at);
    if (quote) this.skipPast(quote, "an attribute", start);
    return { start, end: this.at, name, value, valueStart };
  }

  /** Moves over the content of an element that holds no markup, and over its end tag. Gives the content. */
  rawText(tag: Tag, stops: RegExp = /<\//g): Range {
    const start = this.at;
    if (tag.isSelfClosing) return { start, end: start };
    const endTag = `</${tag.name.toLowerCase()}`;
    for (let next = this.seek(stops); next; next = this.seek(stops)) {
      const end = this.at;
      if (next === "{") this.expression();
      else if (this.take(/<\/[^\s<>/{]*/y).toLowerCase() === endTag && this.take(/\s*>/y)) return { start, end };
    }
    throw unclosed(tag);
  }

  /** The same for an element that holds expressions, but no other elements. */
  textWithExpressions(tag: Tag): void {
    this.rawText(tag, /<\/|\{/g);
  }

  /** Reads a `<script>` that is part of the program, from the end of its start tag. */
  script(tag: Tag, role: Script["role"], lang: string): void {
    const content = this.rawText(tag);
    const generics = attributeOf(tag, "generic") ?? attributeOf(tag, "generics");
    if (generics) this.types(generics);
    const source = attributeOf(tag, "src");
    // The copy lets go of the file: V8's slices would keep all of it in memory.
    if (source?.value)
      this.component.sources.push({ start: source.start, end: source.end, module: structuredClone(source.value) });
    if (this.text.slice(content.start, content.end).trim() === "") return;
    const dialect = DIALECTS.get(lang.toLowerCase());
    if (!dialect) throw new MarkupFault(`its script is in ${lang}, which lehre cannot read`, tag.start);
    this.component.scripts.push({ ...content, dialect, role });
  }

  /** A type uses no name as a value, but may import: `T extends import("a").B`. */
  private types({ value, valueStart }: Attribute): void {
    const found = new Component();
    readCode(value, 0, { into: found, base: valueStart });
    for (const call of found.calls) this.component.calls.push({ ...call, dialect: "dts" });
  }

  /** Notes the words of a tag's or an attribute's name: `Menu.Item`, `use:tooltip`. */
  mention(name: string): void {
    for (const word of name.split(/[^\p{ID_Continue}$]+/u)) this.component.names?.add(word);
  }
}

export function unclosed({ name, start }: Tag): MarkupFault {
  return new MarkupFault(`its <${name}> has no end tag`, start);
}
