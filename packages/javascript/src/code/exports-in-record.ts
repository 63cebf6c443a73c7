import type { Origin } from "@lehre/schema";
import type { Syntax } from "../read/syntax.ts";
import type { Exported } from "./exports.ts";
import { importOf } from "./origins.ts";

/** CommonJS, `export =`, `import a =`, and an awaited import, whose names may be exported. */
const NOT_IN_RECORD = /\brequire\b|\bexports\b|\bexport\s*=|\bimport\s+(?:type\s+)?[\w$]+\s*=|\bimport\s*\(|\\u/;
/** A default export that is plainly no other name for an import. */
const OWN_DEFAULT = /export\s+default\s+(?:(?:async|function|class|abstract|interface)\s|[{[]|[\w$.]+\()/y;

/** The exports by oxc's module record, which spares building the tree. Undefined if the record may not have them right. */
export function exportsInRecord(code: string, { module }: Omit<Syntax, "program">): Exported[] | undefined {
  if (!module || NOT_IN_RECORD.test(code)) return undefined;
  const imported = new Map<string, Origin>();
  for (const { start, moduleRequest, entries } of module.staticImports) {
    if (code.startsWith("export", start)) return undefined;
    for (const { localName, importName } of entries) {
      const name = importName.kind === "Default" ? "default" : importName.name;
      imported.set(localName.value, importOf(moduleRequest.value, name === null ? [] : [name]));
    }
  }
  const found: Exported[] = [];
  for (const { start, entries } of module.staticExports)
    for (const { moduleRequest, importName, exportName, localName } of entries) {
      const name = exportName.kind === "Default" ? "default" : exportName.name;
      const local = localName.name;
      if (moduleRequest) {
        const origin = importOf(moduleRequest.value, importName.name === null ? [] : [importName.name]);
        found.push(name === null ? { star: moduleRequest.value } : { name, origins: [origin] });
        continue;
      }
      OWN_DEFAULT.lastIndex = start;
      if (name === null || (local === null && !OWN_DEFAULT.test(code))) return undefined;
      found.push({ name, origins: [imported.get(local ?? "") ?? { kind: "top", name: local ?? name }] });
    }
  return found;
}
