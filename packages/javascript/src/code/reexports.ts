import type { AnyNode } from "../read/flow-nodes.ts";
import { keyOf } from "./chains.ts";
import { type ImportOrigin, importOf, pathOf } from "./origins.ts";

export interface Reexport {
  /** Undefined for `export *`. */
  readonly name?: string;
  readonly origin: ImportOrigin;
  readonly at: AnyNode;
}

/** What a statement of the form `export … from` hands on. */
export function reexportsOf(node: AnyNode, code: string): Reexport[] {
  const nameOf = (key: AnyNode): string => keyOf({ key }) ?? "";
  if (node.type === "ExportAllDeclaration")
    return [{ name: node.exported ? nameOf(node.exported) : undefined, origin: importOf(node.source.value), at: node }];
  if (node.type === "ExportNamedDeclaration" && node.source) {
    const module = node.source.value;
    return node.specifiers.map((at) => ({
      name: nameOf(at.exported),
      origin: importOf(module, [nameOf(at.local)]),
      at,
    }));
  }
  // Babel's `export a from "m"` is parsed as an import.
  if (node.type !== "ImportDeclaration" || !code.startsWith("export", node.start)) return [];
  return node.specifiers.map((at) => {
    return { name: code.slice(at.local.start, at.local.end), origin: importOf(node.source.value, pathOf(at)), at };
  });
}
