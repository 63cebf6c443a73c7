import { type ComponentKind, componentKindOf } from "../names.ts";
import { dialectOf } from "../read/dialect.ts";
import type { SyntaxFault } from "../read/syntax.ts";
import { readAstro } from "./astro.ts";
import { Component, MarkupFault } from "./component.ts";
import { readSvelte } from "./svelte.ts";
import { readVue } from "./vue.ts";

const READERS: Readonly<Record<ComponentKind, (text: string) => Component>> = {
  ".vue": readVue,
  ".svelte": readSvelte,
  ".astro": readAstro,
};

/** Finds the scripts of any file of the language, in their order. `text` is as the language decodes it. */
export function splitFile(path: string, text: string): Component | SyntaxFault {
  const kind = componentKindOf(path);
  if (kind === undefined) {
    const whole = new Component();
    whole.scripts.push({ start: 0, end: text.length, dialect: dialectOf(path), role: "module" });
    return whole;
  }
  try {
    const component = READERS[kind](text);
    return conflictIn(text, component) ?? component;
  } catch (error) {
    if (error instanceof MarkupFault) return { reason: error.message, offset: error.offset };
    throw error;
  }
}

export const CONFLICT = "it has an unresolved merge conflict";

/** Markup takes a conflict's markers for text. In a script, the parser can tell them from a string. */
function conflictIn(text: string, { scripts }: Component): SyntaxFault | undefined {
  let next = 0;
  for (const { index } of text.matchAll(/^<{7}(?: |$)/gm)) {
    while ((scripts[next]?.end ?? Infinity) <= index) next++;
    if ((scripts[next]?.start ?? Infinity) > index) return { reason: CONFLICT, offset: index };
  }
  return undefined;
}
