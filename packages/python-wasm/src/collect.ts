import { type ConstructFact, type ImportFact, type SourceFacts, type Span, spansIn } from "@lehre/schema";
import { isInFunction } from "./deferred.ts";
import type { Statement } from "./lexical/statement.ts";
import { headersThatRaise } from "./raises.ts";
import type { SplitFile } from "./split-file.ts";
import { factsOfStatement } from "./statement-facts.ts";
import { isImportFunction } from "./syntax/dynamic-imports.ts";
import type { ImportStatement } from "./syntax/imports.ts";
import { typeOnlyIn } from "./type-only.ts";

interface Collected extends Pick<SourceFacts, "imports" | "constructs"> {
  readonly importStatements: ReadonlyMap<Statement, ImportStatement>;
}

/** Places the facts of the `chosen` statements in their file, and adds those that depend on the file's aliases. */
export function collectFacts(file: SplitFile, chosen: readonly Statement[]): Collected {
  const found = new Map(chosen.map((statement) => [statement, factsOfStatement(file, statement)]));
  const aliases = new Map([...found.values()].flatMap((facts) => facts.imported?.aliases ?? []));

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
  const importStatements = new Map<Statement, ImportStatement>();
  let raising: ReadonlySet<Statement> | undefined;
  for (const [statement, facts] of found) {
    const { start } = statement;
    for (const { range, names, isDeferred } of facts.imports)
      imports.push({
        span: spanOf(start + range.from, start + range.to),
        names,
        typeOnly: isTypeOnly(statement),
        ...((isDeferred || isInFunction(statement, file.text)) && { deferred: true }),
      });
    for (const { range, name } of facts.constructs) {
      const span = spanOf(start + range.from, start + range.to);
      constructs.push({ span, name });
      if (name !== "bare-except" && name !== "broad-except") continue;
      raising ??= headersThatRaise(file);
      if (!raising.has(statement)) constructs.push({ span, name: "swallowed-exception" });
    }
    if (!facts.imported) continue;
    importStatements.set(statement, facts.imported);
    const { from, to } = facts.imported.range;
    if (isInFunction(statement, file.text))
      constructs.push({ span: spanOf(start + from, start + to), name: "deferred-import" });
  }
  return { imports: imports.sort(inSourceOrder), constructs: constructs.sort(inSourceOrder), importStatements };
}

function leadsToImportFunction(original: string): boolean {
  return isImportFunction(original) || isImportFunction(`${original}.__import__`);
}

function inSourceOrder({ span: a }: { span: Span }, { span: b }: { span: Span }): number {
  return a.line - b.line || a.column - b.column || a.endLine - b.endLine || a.endColumn - b.endColumn;
}
