import type { ImportGraph, Route } from "@lehre/node";
import type { Hop } from "@lehre/schema";
import { inert, paragraphs } from "./style.ts";

/** One line for each hop. Of a very long chain, the two ends tell the story. */
export function chainLines(chain: readonly Hop[], limit = 20): string[] {
  const lines = (hops: readonly Hop[]): string[] =>
    hops.map(({ path, line, imports }) => inert(`${path}:${line} imports ${imports}`));
  const half = limit / 2;
  return chain.length <= limit
    ? lines(chain)
    : [...lines(chain.slice(0, half)), `… ${chain.length - limit} more`, ...lines(chain.slice(-half))];
}

export function routeText({ chain, unevaluated }: Route): string {
  const none =
    unevaluated.length > 0 ? "No chain was found among the files that could be read." : "There is no chain of imports.";
  return paragraphs(
    chain ? chainLines(chain, chain.length).join("\n") : none,
    unevaluated.map((path) => `not evaluated: ${inert(path)}`).join("\n"),
  );
}

export function mermaidText({ nodes, edges, unevaluated }: ImportGraph): string {
  const ids = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const label = (text: string): string =>
    inert(text).replace(/[^\p{L}\p{N} ./_-]/gu, (character) => `#${character.codePointAt(0)};`);
  return [
    "flowchart TD",
    ...unevaluated.map((path) => `  %% not evaluated: ${label(path)}`),
    ...nodes.map(({ id }) => `  ${ids.get(id)}["${label(id)}"]`),
    ...edges.map(({ from, to, imports }) => `  ${ids.get(from)} -->|${imports}| ${ids.get(to)}`),
  ].join("\n");
}

export function dotText({ nodes, edges, unevaluated }: ImportGraph): string {
  const quoted = (text: string): string => `"${inert(text).replace(/["\\]/g, "\\$&")}"`;
  return [
    "digraph imports {",
    "  node [shape=box];",
    ...unevaluated.map((path) => `  // not evaluated: ${quoted(path)}`),
    ...nodes.map(({ id }) => `  ${quoted(id)};`),
    ...edges.map(({ from, to, imports }) => `  ${quoted(from)} -> ${quoted(to)} [label=${imports}];`),
    "}",
  ].join("\n");
}
