import type { Component } from "./component.ts";
import { type Attribute, attributeOf, Markup, type Tag, unclosed } from "./markup.ts";
import { OpenElements } from "./open-elements.ts";

const PLAIN_CALL = /(?<![\w$.])(?:import|require)\s*\(\s*(?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)\s*\)/g;

/** A Vue file is a list of blocks. Only its `<template>` holds markup. */
export function readVue(text: string): Component {
  const markup = new Markup(text);
  const { component } = markup;
  for (let next = markup.seek(/<!--|<[A-Za-z]/g); next; next = markup.seek(/<!--|<[A-Za-z]/g)) {
    if (next === "<!--") {
      markup.comment();
      continue;
    }
    const tag = markup.startTag("text");
    const lang = attributeOf(tag, "lang")?.value ?? "";
    if (tag.name === "template" && attributeOf(tag, "src")) component.names = undefined;
    if (tag.name === "script") markup.script(tag, "shared", lang);
    else if (tag.name === "template" && /^(?:html)?$/.test(lang)) readContent(markup, tag, true);
    else {
      const { start, end } = markup.rawText(tag);
      const content = text.slice(start, end);
      if (tag.name === "style") for (const [binding] of content.matchAll(/v-bind\s*\([^;]*/g)) markup.mention(binding);
      if (tag.name !== "template") continue;
      // In Pug and the like, code cannot be told from text.
      component.names = undefined;
      for (const { 0: call, index } of content.matchAll(PLAIN_CALL)) markup.code(call, start + index);
    }
  }
  return component;
}

/** Reads to the end tag of `outer`. Vue does not compile what is under `v-pre`. */
function readContent(markup: Markup, outer: Tag, isCompiled: boolean): void {
  const elements = new OpenElements();
  elements.open(outer);
  while (elements.outermost) {
    const next = markup.seek(isCompiled ? /<!--|<\/?[A-Za-z]|\{\{/g : /<!--|<\/?[A-Za-z]/g);
    if (!next) throw unclosed(outer);
    if (next === "<!--") markup.comment();
    else if (next === "{{") readInterpolation(markup);
    else if (next.startsWith("</")) elements.close(markup.endTag());
    else {
      const tag = markup.startTag("text");
      if (tag.name === "script" || tag.name === "style") markup.rawText(tag);
      else if (!isCompiled) elements.open(tag);
      else if (attributeOf(tag, "v-pre")) readContent(markup, tag, false);
      else {
        elements.open(tag);
        mention(markup, tag.name);
        for (const attribute of tag.attributes) readAttribute(markup, attribute);
      }
    }
  }
}

function readInterpolation(markup: Markup): void {
  const start = markup.at + "{{".length;
  markup.piece(() => markup.skipPast("}}", "an interpolation"));
  markup.code(markup.text.slice(start, markup.at - "}}".length), start);
}

function readAttribute(markup: Markup, { name, value, valueStart }: Attribute): void {
  if (name === "ref") markup.mention(value);
  if (!/^(?:v-|[:@#.])/.test(name)) return;
  // The name can be a directive, hold a dynamic argument, or stand for its own value: `v-focus`, `:[key]`, `:user-id`.
  mention(markup, name);
  markup.code(value, valueStart);
}

/** `my-button` may mean `myButton` or `MyButton`. */
function mention(markup: Markup, name: string): void {
  const camel = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  markup.mention(`${camel} ${camel.charAt(0).toUpperCase()}${camel.slice(1)}`);
}
