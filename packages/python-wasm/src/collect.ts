import { type ConstructFact, type ImportFact, type SourceFacts, type Span, spansIn } from "@lehre/schema";
import { isInFunction } from "./deferred.ts";
import type { Statement } from "./lexical/statement.ts";
import type { SplitFile } from "./split-file.ts";
import { factsOfStatement } from "./statement-facts.ts";
import { isImportFunction } from "./syntax/dynamic-imports.ts";
import { typeOnlyIn } from "./type-only.ts";

/** Places the facts of the `chosen` statements in their file, and adds those that depend on the file's aliases. */
export function collectFacts(
  file: SplitFile,
  chosen: readonly Statement[],
): Pick<SourceFacts, "imports" | "constructs"> {
  const found = new Map(chosen.map((statement) => [statement, factsOfStatement(file, statement)]));
  const aliases = new Map([...found.values()].flatMap((facts) => facts.aliases));

  const importers = new Map([...aliases].filter(([, original]) => leadsToImportFunction(original)));
  if (importers.size > 0) {
    const names = new Set(importers.keys());
    for (const statement of file.statements)
      if (file.mayMention(statement, names)) found.set(statement, factsOfStatement(file, statement, importers));
  }

  const spanOf = spansIn(file.text);
  const isTypeOnly = typeOnlyIn(file, aliases);
  const imports: ImportFact[] = [];
  const constructs: ConstructFact[] = [];
  for (const [statement, facts] of found) {
    const { start } = statement;
    for (const { range, names, isDeferred } of facts.imports)
      imports.push({
        span: spanOf(start + range.from, start + range.to),
        names,
        typeOnly: isTypeOnly(statement),
        ...((isDeferred || isInFunction(statement, file.text)) && { deferred: true }),
      });
    for (const { range, name } of facts.constructs)
      constructs.push({ span: spanOf(start + range.from, start + range.to), name });
  }
  return { imports: imports.sort(inSourceOrder), constructs: constructs.sort(inSourceOrder) };
}

function leadsToImportFunction(original: string): boolean {
  return isImportFunction(original) || isImportFunction(`${original}.__import__`);
}

function inSourceOrder({ span: a }: { span: Span }, { span: b }: { span: Span }): number {
  return a.line - b.line || a.column - b.column || a.endLine - b.endLine || a.endColumn - b.endColumn;
}
