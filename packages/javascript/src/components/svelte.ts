import { type Component, MarkupFault } from "./component.ts";
import { attributeOf, Markup, type Tag, unclosed } from "./markup.ts";
import { OpenElements } from "./open-elements.ts";

const NEXT = /<!--|<\/?[A-Za-z]|\{\s*(?:#|\/(?![/*]))?/g;
/** `{#await`, `{:else if` and `{@html` are followed by code. */
const OPENER = /\{\s*(?:[#:@]\w+(?:\s+if\b)?)?/y;
/** What follows one of these can close it, so it must not hide a script. */
const NEEDS_NO_END_TAG = new Set("dd dt li optgroup option p rp rt tbody td tfoot th thead tr".split(" "));

/** Only a `<script>` at the top of a Svelte file is the component's. Any other is sent to the browser as it is. */
export function readSvelte(text: string): Component {
  const markup = new Markup(text);
  const elements = new OpenElements();
  const blocks: number[] = [];
  for (let next = markup.seek(NEXT); next; next = markup.seek(NEXT)) {
    if (next === "<!--") markup.comment();
    else if (next.startsWith("</")) elements.close(markup.endTag());
    else if (next.endsWith("/")) {
      blocks.pop();
      markup.skipPast("}", "an expression");
    } else if (next.startsWith("{")) {
      if (next.endsWith("#")) blocks.push(markup.at);
      markup.expression(OPENER);
    } else {
      const isRaw = /^<(?:script|style)[\s/>]/.test(text.slice(markup.at, markup.at + "<script>".length));
      const isAtTop = !elements.outermost && blocks.length === 0;
      const tag = markup.startTag(isRaw && isAtTop ? "text" : "anywhere");
      if (tag.name === "script" && isAtTop) markup.script(tag, "shared", langOf(tag));
      else if (isRaw) markup.rawText(tag);
      else if (tag.name === "textarea") markup.textWithExpressions(tag);
      else if (!NEEDS_NO_END_TAG.has(tag.name)) elements.open(tag);
      markup.mention(tag.name);
      for (const { name } of tag.attributes) if (/^\w+:/.test(name)) markup.mention(name);
    }
  }
  if (elements.outermost) throw unclosed(elements.outermost);
  if (blocks[0] !== undefined) throw new MarkupFault("a block is not closed", blocks[0]);
  markup.component.storePrefix = "$";
  return markup.component;
}

function langOf(tag: Tag): string {
  const type = /^(?:text|application)\/(typescript|coffeescript)$/.exec(attributeOf(tag, "type")?.value ?? "");
  return attributeOf(tag, "lang")?.value ?? type?.[1] ?? "";
}
