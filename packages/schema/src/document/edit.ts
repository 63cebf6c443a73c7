import { createScanner, findNodeAtLocation, type JSONPath, type Node, parseTree } from "jsonc-parser";

// jsonc-parser's own `modify` reformats the lines around an edit and drops their comments. These leave them alone.

function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text, undefined, { allowTrailingComma: true });
  return root && findNodeAtLocation(root, path);
}

/** Sets a key of an object, or with -1 appends to an array. What is missing on the way is made. */
export function withValue(text: string, path: JSONPath, value: unknown): string {
  const existing = nodeAt(text, path);
  if (existing)
    return spliced(text, existing.offset, endOf(existing), laidOut(text, value, indentAt(text, existing.offset)));
  const key = path.at(-1);
  const parent = nodeAt(text, path.slice(0, -1));
  if (key === undefined) return `${laidOut(text, value, "")}${lineBreakOf(text)}`;
  if (!parent) return withValue(text, path.slice(0, -1), typeof key === "number" ? [value] : { [key]: value });

  const last = parent.children?.at(-1);
  const close = endOf(parent) - 1;
  const outer = indentAt(text, parent.offset);
  const isOnOwnLine = last && text.lastIndexOf("\n", last.offset) > parent.offset;
  const indent = isOnOwnLine ? indentAt(text, last.offset) : outer + stepOf(text);
  const entry = `${typeof key === "number" ? "" : `${JSON.stringify(key)}: `}${laidOut(text, value, indent)}`;
  const at = text.slice(0, close).trimEnd().length;
  const closing = text.slice(at, close).includes("\n") ? "" : lineBreakOf(text) + outer;
  const hasTrailingComma = last && commaAfter(text, endOf(last)) !== undefined;
  const added = spliced(text, at, at, `${lineBreakOf(text)}${indent}${entry}${hasTrailingComma ? "," : ""}${closing}`);
  return last && !hasTrailingComma ? spliced(added, endOf(last), endOf(last), ",") : added;
}

export function withoutValue(text: string, path: JSONPath): string {
  const value = nodeAt(text, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  const siblings = node?.parent?.children;
  if (!node || !siblings) return text;
  const previous = siblings[siblings.indexOf(node) - 1];
  const comma = commaAfter(text, endOf(node)) ?? (previous && commaAfter(text, endOf(previous)));
  const cuts = [
    [text.slice(0, node.offset).trimEnd().length, endOf(node)],
    ...(comma === undefined ? [] : [[comma, comma + 1]]),
  ];
  // The line break stays if it ends a comment and something else follows on this line.
  const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(endOf(node)));
  if (!endsLine) cuts[0] = [node.offset, endOf(node)];
  return cuts.sort(([a = 0], [b = 0]) => b - a).reduce((rest, [from = 0, to = 0]) => spliced(rest, from, to, ""), text);
}

function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function laidOut(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, stepOf(text)).replaceAll("\n", lineBreakOf(text) + indent);
}

function stepOf(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
}

function lineBreakOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function spliced(text: string, from: number, to: number, replacement: string): string {
  return text.slice(0, from) + replacement + text.slice(to);
}

/** Removes an array or an object that holds nothing, not even a comment. */
export function withoutIfEmpty(text: string, path: JSONPath): string {
  const node = nodeAt(text, path);
  return node && /^[[{]\s*[\]}]$/.test(text.slice(node.offset, endOf(node))) ? withoutValue(text, path) : text;
}
