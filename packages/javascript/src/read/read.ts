import { type Facts, spansIn } from "@lehre/schema";
import { dialectOf } from "./dialect.ts";
import { importsInTree } from "./imports.ts";
import { importsInRecord } from "./module-record.ts";
import { nestingFault } from "./nesting.ts";
import { parse } from "./parse.ts";
import { suppressionsIn } from "./suppressions.ts";
import type { SyntaxFault } from "./syntax.ts";

export async function readScript(path: string, text: string): Promise<Facts> {
  const dialect = dialectOf(path);
  const spanOf = spansIn(text);
  const syntax = nestingFault(text, dialect) ?? (await parse(text, dialect));
  if ("reason" in syntax) {
    const { reason, offset } = mergeConflict(text) ?? syntax;
    // A parser quotes the character that it stopped at.
    return { status: "unparseable", reason: reason.replace(/\p{Cc}/gu, escaped), span: spanOf(offset, offset) };
  }
  const found = importsInRecord(text, syntax) ?? importsInTree(text, syntax);
  const imports = found
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, module, typeOnly }) => ({
      span: spanOf(start, end),
      names: [{ module }],
      // A declaration file never runs.
      typeOnly: typeOnly || dialect === "dts",
    }));
  return { status: "read", imports, constructs: [], suppressions: suppressionsIn(text, syntax, spanOf) };
}

function mergeConflict(text: string): SyntaxFault | undefined {
  const offset = text.search(/^(?:<{7}|={7}|>{7})(?: |$)/m);
  return offset < 0 ? undefined : { reason: "it has an unresolved merge conflict", offset };
}

function escaped(character: string): string {
  return `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
}
