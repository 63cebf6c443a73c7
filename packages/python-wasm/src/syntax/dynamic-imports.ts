import type { ImportedName } from "@lehre/schema";
import type { Node } from "web-tree-sitter";
import { childrenOf, type Parsed } from "./parsed.ts";

// The receiver matters: a method of the project's own that is called `import_module` imports nothing.
const IMPORT_MODULE = new Set(["import_module", "importlib.import_module"]);
const DUNDER_IMPORT = new Set(["__import__", "builtins.__import__", "importlib.__import__"]);

export function isImportFunction(name: string): boolean {
  return IMPORT_MODULE.has(name) || DUNDER_IMPORT.has(name);
}

/** What a call of the function named `callee` imports, if literals say so. */
export function readDynamicImport(call: Node, callee: string, parsed: Parsed): ImportedName[] {
  if (!isImportFunction(callee)) return [];
  const argument = argumentsOf(call, parsed);
  const name = parsed.stringOf(argument(0, "name"));
  if (name === undefined || !/^[^\s\\/]*$/.test(name)) return [];
  return IMPORT_MODULE.has(callee)
    ? importModule(name, argument(1, "package"), parsed)
    : dunderImport(name, argument(3, "fromlist"), argument(4, "level"), parsed);
}

function importModule(module: string, anchor: Node | undefined, { nameOf, stringOf }: Parsed): ImportedName[] {
  if (!module.startsWith(".")) return module === "" ? [] : [{ module }];
  const variable = nameOf(anchor);
  if (variable === "__package__" || variable === "__spec__.parent") return [{ module }];
  if (variable === "__name__") return [{ module, fromSelf: true }];

  const rest = module.replace(/^\.+/, "");
  const parts = stringOf(anchor)?.split(".") ?? [];
  const kept = parts.length - (module.length - rest.length - 1);
  const absolute = [...parts.slice(0, kept), rest].filter((part) => part !== "").join(".");
  return kept > 0 && absolute !== "" ? [{ module: absolute }] : [];
}

function dunderImport(name: string, list: Node | undefined, level: Node | undefined, parsed: Parsed): ImportedName[] {
  const dots = level === undefined ? "0" : level.text;
  if (!/^\d\d?$/.test(dots) || name.startsWith(".")) return [];
  const module = ".".repeat(Number(dots)) + name;
  if (module === "") return [];
  const members = list?.type === "list" || list?.type === "tuple" ? childrenOf(list).map(parsed.stringOf) : [];
  const names = members.flatMap((member) => (member && member !== "*" ? [{ module, member }] : []));
  return names.length > 0 ? names : [{ module }];
}

function argumentsOf(call: Node, { nameOf }: Parsed): (position: number, keyword: string) => Node | undefined {
  const list = call.childForFieldName("arguments");
  const all = list?.type === "argument_list" ? childrenOf(list) : [];
  const positional = all.filter(({ type }) => type !== "keyword_argument" && type !== "dictionary_splat");
  const named = (keyword: string): Node | undefined =>
    all.find((node) => node.type === "keyword_argument" && nameOf(node.childForFieldName("name")) === keyword);
  return (position, keyword) => positional[position] ?? named(keyword)?.childForFieldName("value") ?? undefined;
}
