import { type Component, MarkupFault } from "./component.ts";
import { readCode } from "./expression.ts";
import { attributeOf, Markup, type Tag, unclosed } from "./markup.ts";
import { OpenElements } from "./open-elements.ts";

const NEXT = /<!--|<\/?[A-Za-z>]|\{|^[ \t]*---/gm;
const RAW = new Set(["script", "style"]);
/** Astro leaves the scripts in these as they are. */
const INERT = ["svg", "noscript", "template"];
/** Elements and expressions hold each other, and are read by recursion. */
const MAX_DEPTH = 200;

/** An Astro file has front matter, which runs on the server, and scripts that are bundled for the browser. */
export function readAstro(text: string): Component {
  const markup = new Markup(text);
  const { component } = markup;
  /** For the file, and then for each element that is an expression. */
  const levels: OpenElements[] = [];
  let hasFrontMatter = false;

  function readFrontMatter(): void {
    const fence = markup.at;
    markup.take(/[ \t]*---/y);
    // Astro lets comments and even elements stand before it.
    if (hasFrontMatter || levels.some(({ outermost }) => outermost)) return;
    hasFrontMatter = true;
    const [start, end] = [markup.at, readCode(text, markup.at, { closer: "---" })];
    markup.at = end;
    markup.skipPast("---", "its front matter", fence);
    component.scripts.push({ start, end, dialect: "ts", role: "front matter" });
  }

  function readStartTag(elements: OpenElements): void {
    const tag = markup.startTag("unquoted");
    markup.mention(tag.name);
    if (isBundled(tag) && !levels.some((level) => INERT.some((name) => level.has(name))))
      markup.script(tag, "module", "ts");
    else if (RAW.has(tag.name) || attributeOf(tag, "is:raw")) markup.rawText(tag);
    else if (tag.name === "textarea" || tag.name === "title") markup.textWithExpressions(tag);
    else elements.open(tag);
  }

  function readPiece(elements: OpenElements): boolean {
    const next = markup.seek(NEXT);
    if (!next) return false;
    if (next === "<!--") markup.comment();
    else if (next.startsWith("</")) elements.close(markup.endTag());
    else if (next.startsWith("<")) readStartTag(elements);
    else if (next !== "{") readFrontMatter();
    // Braces are text in MathML.
    else if (elements.has("math")) markup.at++;
    else markup.expression();
    return true;
  }

  markup.readElement = () => {
    if (levels.length > MAX_DEPTH)
      throw new MarkupFault(`its expressions are nested deeper than the limit of ${MAX_DEPTH}`, markup.at);
    const elements = new OpenElements();
    levels.push(elements);
    while (readPiece(elements) && elements.outermost);
    if (elements.outermost) throw unclosed(elements.outermost);
    levels.pop();
  };

  const top = new OpenElements();
  levels.push(top);
  while (readPiece(top));
  return component;
}

/** Any attribute but a literal `src` makes a script inline. `hoist` is how early versions asked for bundling. */
function isBundled({ name, attributes }: Tag): boolean {
  const isPlain = attributes.every(({ name, value }) => name === "hoist" || (name === "src" && !/^[{`]/.test(value)));
  return name === "script" && isPlain;
}
