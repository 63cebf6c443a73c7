import type { ImportedName } from "@lehre/schema";
import type { Node } from "web-tree-sitter";
import { childrenOf, type Parsed, type Range } from "./parsed.ts";

interface Bound {
  readonly name: string;
  readonly module: string;
  readonly path: readonly string[];
}

export interface ImportStatement {
  readonly range: Range;
  readonly names: readonly ImportedName[];
  readonly isWildcard: boolean;
  /** Each name given with `as`, and the dotted name that it stands for. */
  readonly aliases: readonly (readonly [alias: string, original: string])[];
  /** Each name that it binds, and the way to what that stands for. */
  readonly bound: readonly Bound[];
}

const STATEMENT_TYPES = new Set(["import_statement", "import_from_statement", "future_import_statement"]);

/** Reads an import statement, unless anything about it is in doubt. */
export function readImport(parsed: Parsed): ImportStatement | undefined {
  const { root, whole: range } = parsed;
  const statement = root.firstNamedChild;
  if (!statement || root.hasError || root.namedChildCount > 1 || !STATEMENT_TYPES.has(statement.type)) return undefined;

  const parts = childrenOf(statement);
  const origin = statement.type === "import_from_statement" ? parts.shift() : undefined;
  const module = statement.type === "future_import_statement" ? "__future__" : origin && moduleName(origin, parsed);
  if (module !== undefined && parts[0]?.type === "wildcard_import") {
    return { range, names: [{ module }], isWildcard: true, aliases: [], bound: [] };
  }

  const names: ImportedName[] = [];
  const aliases: [string, string][] = [];
  const bound: Bound[] = [];
  for (const part of parts) {
    const [name, alias] = (part.type === "aliased_import" ? childrenOf(part) : [part]).map(parsed.nameOf);
    if (name === undefined) return undefined;
    names.push(module === undefined ? { module: name } : { module, member: name });
    if (alias !== undefined) aliases.push([alias, module === undefined ? name : `${module}.${name}`]);
    const top = name.replace(/\..*/, "");
    if (module !== undefined) bound.push({ name: alias ?? name, module, path: [name] });
    else bound.push({ name: alias ?? top, module: alias === undefined ? top : name, path: [] });
  }
  return { range, names, isWildcard: false, aliases, bound };
}

function moduleName(origin: Node, { nameOf }: Parsed): string | undefined {
  if (origin.type !== "relative_import") return nameOf(origin);
  const [dots, name] = childrenOf(origin);
  return ".".repeat(dots?.childCount ?? 0) + (nameOf(name) ?? "");
}
