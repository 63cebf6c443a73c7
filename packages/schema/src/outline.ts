import type { SourceFacts } from "./facts.ts";

const PLAIN_NAME = /^[^\s,?][^\s,]*$/;

/**
 * What a file imports, in order and without the places: `os,.models User Group,?typing Any`. Each entry is a module
 * and its members, after a question mark if it is for types only. Null if a name does not fit this form.
 * To search this is far cheaper than to decode or resolve the imports, and mostly shows that they do not matter.
 */
export function outlineOf(facts: SourceFacts): string | null {
  if (facts.outline !== undefined) return facts.outline;
  let outline = "";
  for (const { names, typeOnly } of facts.imports) {
    let open: string | undefined;
    for (const { module, member, fromSelf } of names) {
      if (fromSelf || (member !== undefined && !PLAIN_NAME.test(member))) return null;
      if (member === undefined || module !== open) {
        if (!PLAIN_NAME.test(module)) return null;
        outline += (outline === "" ? "" : ",") + (typeOnly ? "?" : "") + module;
      }
      if (member !== undefined) outline += ` ${member}`;
      open = member === undefined ? undefined : module;
    }
  }
  return outline;
}
