import { type Facts, spansIn } from "@lehre/schema";
import type { Dialect } from "./dialect.ts";
import type { Judge } from "./lexical/judge.ts";
import { scan } from "./lexical/scan.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import { suppressionsIn } from "./suppressions.ts";
import { decodeEscapes } from "./syntax/escapes.ts";
import { findImports } from "./syntax/imports.ts";

export function collectFacts(text: string, dialect: Dialect, judge: Judge): Facts {
  const spanOf = spansIn(text);
  try {
    const tokens = scan(text, dialect.hasJsx, judge);
    const found = findImports(tokens, dialect);
    // The copy lets go of the file: V8's slices would keep all of it in memory.
    const modules = structuredClone(found.map(({ specifier }) => decodeEscapes(tokens.text(specifier).slice(1, -1))));
    const imports = found.map(({ first, last, typeOnly }, index) => ({
      span: spanOf(tokens.from(first), tokens.to(last)),
      names: [{ module: modules[index] ?? "" }],
      typeOnly: typeOnly || dialect.isDeclaration,
    }));
    return { status: "read", imports, constructs: [], suppressions: suppressionsIn(tokens, spanOf) };
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    return { status: "unparseable", reason: error.message, span: spanOf(error.offset, error.offset) };
  }
}
