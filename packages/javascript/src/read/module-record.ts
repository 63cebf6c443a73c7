import type { FoundImport } from "./imports.ts";
import type { Syntax } from "./syntax.ts";

/** Every import has one of these. The last is a letter of `require` that is spelt as an escape. */
const SIGN_OF_IMPORT = /\bimport\b(?!\.meta)|\brequire\b|\bfrom\s*["'/]|\\u\{?0*[67]/g;

/**
 * The imports by oxc's module record, which spares building the tree. The record leaves out some kinds, so there is no
 * answer if anything that looks like an import stands outside its statements and the comments.
 */
export function importsInRecord(
  text: string,
  { module, comments }: Omit<Syntax, "program">,
): FoundImport[] | undefined {
  if (!module) return undefined;
  const found: FoundImport[] = [];
  for (const { start, end, moduleRequest, entries } of module.staticImports) {
    // Without entries, the record cannot tell `import type {}` from `import {}`.
    if (entries.length === 0 && text.slice(start, moduleRequest.start).includes("type")) return undefined;
    const typeOnly = entries.length > 0 && entries.every(({ isType }) => isType);
    found.push({ start, end, module: moduleRequest.value, typeOnly });
  }
  for (const { start, end, entries } of module.staticExports) {
    const request = entries[0]?.moduleRequest;
    // A name that is imported and then exported is listed again, at its import.
    if (request && text.startsWith("export", start))
      found.push({ start, end, module: request.value, typeOnly: entries.every(({ isType }) => isType) });
  }

  const known = [...found, ...comments].sort((a, b) => a.start - b.start);
  let next = 0;
  for (const { index } of text.matchAll(SIGN_OF_IMPORT)) {
    while ((known[next]?.end ?? Infinity) <= index) next++;
    if ((known[next]?.start ?? Infinity) > index) return undefined;
  }
  return found;
}
