import {
  type ConstructFact,
  type ImportFact,
  OutlinedFacts,
  type SourceFacts,
  type Span,
  spansIn,
} from "@lehre/schema";
import { shapeOf } from "./lexical/shape.ts";
import type { Statement } from "./lexical/statements.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import type { SourceFile } from "./source-file.ts";
import { suppressionsIn } from "./suppressions.ts";
import { CONSTRUCT_NODES, calleeOf, constructAt } from "./syntax/constructs.ts";
import { isImportFunction, readDynamicImport } from "./syntax/dynamic-imports.ts";
import { readImport } from "./syntax/imports.ts";
import type { Parsed } from "./syntax/parsed.ts";
import { typeOnlyIn } from "./type-only.ts";
import { PlainImport, type Yield } from "./yield.ts";

interface Read {
  readonly statement: Statement;
  readonly found: Yield;
}

type SpanOf = (from: number, to: number) => Span;
type IsTypeOnly = (statement: Statement) => boolean;

// Every other import has been seen before, word for word.
const plainImports = new Map<string, Yield>();
const MAX_PLAIN_IMPORTS = 20_000;
const MAX_PLAIN_LENGTH = 200;

/** With `mayOutline`, the result may be `OutlinedFacts`. */
export function collectFacts(file: SourceFile, mayOutline: boolean): SourceFacts {
  const plainly = statementReader(file, new Map());
  const plain: Read[] = [];
  const aliases = new Map<string, string>();
  for (const statement of file.chosen) {
    const found = plainly(statement);
    plain.push({ statement, found });
    for (const [alias, original] of found.aliases) aliases.set(alias, original);
  }
  const importers = new Map([...aliases].filter(([, original]) => leadsToImportFunction(original)));
  const yields = importers.size > 0 ? withImporters(file, plain, importers) : plain;

  const spanOf = spansIn(file.text);
  const isTypeOnly = typeOnlyIn(file, aliases);
  const constructs: ConstructFact[] = [];
  for (const { statement, found } of yields.filter(({ found }) => found.constructs.length > 0)) {
    for (const { range, name } of found.constructs)
      constructs.push({ span: spanOf(statement.start + range.from, statement.start + range.to), name });
  }
  constructs.sort(inSourceOrder);
  const isOutlined = mayOutline && importers.size === 0 && yields.every(fitsOutline);
  const imports = isOutlined ? outlineIn(yields, spanOf, isTypeOnly) : importsIn(yields, spanOf, isTypeOnly);
  const suppressions = suppressionsIn(file, spanOf);
  return Array.isArray(imports)
    ? { status: "read", imports, constructs, suppressions }
    : new OutlinedFacts({ outline: imports.outline, places: imports.places, constructs, suppressions });
}

function importsIn(yields: readonly Read[], spanOf: SpanOf, isTypeOnly: IsTypeOnly): ImportFact[] {
  const imports: ImportFact[] = [];
  for (const { statement, found } of yields) {
    const { start } = statement;
    for (const { range, names } of found.imports)
      imports.push({ span: spanOf(start + range.from, start + range.to), names, typeOnly: isTypeOnly(statement) });
  }
  return imports.sort(inSourceOrder);
}

function fitsOutline({ found }: Read): boolean {
  return found instanceof PlainImport ? found.outline !== "" : found.imports.length === 0;
}

/** The yields must be in order. */
function outlineIn(
  yields: readonly Read[],
  spanOf: SpanOf,
  isTypeOnly: IsTypeOnly,
): Pick<OutlinedFacts, "outline" | "places"> {
  const entries: string[] = [];
  const places: number[] = [];
  for (const { statement, found } of yields) {
    if (!(found instanceof PlainImport)) continue;
    const { line, column, endLine, endColumn } = spanOf(statement.start, statement.start + found.length);
    places.push(line, column, endLine, endColumn, found.nameCount);
    entries.push(isTypeOnly(statement) ? `?${found.outline.replaceAll(",", ",?")}` : found.outline);
  }
  return { outline: entries.join(","), places: () => places };
}

/** Reads again each statement that may use one of the `importers`. */
function withImporters(file: SourceFile, plain: readonly Read[], importers: ReadonlyMap<string, string>): Read[] {
  const names = new Set(importers.keys());
  const read = statementReader(file, importers);
  const again = file.statements.filter((statement) => file.mayMention(statement, names));
  const starts = new Set(again.map(({ start }) => start));
  return [
    ...plain.filter(({ statement }) => !starts.has(statement.start)),
    ...again.map((statement) => ({ statement, found: read(statement) })),
  ];
}

/** `importers` are the file's own names for `importlib` and its functions. */
function statementReader(file: SourceFile, importers: ReadonlyMap<string, string>): (statement: Statement) => Yield {
  const question = `facts${[...importers].join(";")}`;
  return (statement) => {
    const source = file.sourceOf(statement);
    const known = file.filters ? plainImports.get(source) : undefined;
    if (known) return known;
    const read = (parsed: Parsed): Yield => {
      if (!/^from\b|\bimport\b/.test(parsed.masked)) return readExpressions(parsed, importers);
      const found = readImport(parsed);
      if (!found) throw new Unparseable("this import statement cannot be read", statement.start);
      const { range, names, aliases, isWildcard } = found;
      return {
        imports: [{ range, names }],
        constructs: isWildcard ? [{ name: "wildcard-import", range }] : [],
        aliases,
      };
    };
    const shape = file.filters ? shapeOf(source) : undefined;
    if (!shape) return file.ask(statement, question, read);
    const found = new PlainImport(file.ask(statement, question, read, shape.source), shape);
    if (plainImports.size >= MAX_PLAIN_IMPORTS) plainImports.clear();
    if (source.length <= MAX_PLAIN_LENGTH) plainImports.set(shape.statement, found);
    return found;
  };
}

function readExpressions(parsed: Parsed, importers: ReadonlyMap<string, string>): Yield {
  const nodes = parsed.root.descendantsOfType(CONSTRUCT_NODES);
  const imports = nodes.flatMap((node) => {
    if (node.type !== "call") return [];
    const callee = calleeOf(node, parsed).replace(/^[^.]+/, (head) => importers.get(head) ?? head);
    const names = readDynamicImport(node, callee, parsed);
    return names.length > 0 ? [{ range: parsed.rangeOf(node), names }] : [];
  });
  return { imports, constructs: nodes.flatMap((node) => constructAt(node, parsed) ?? []), aliases: [] };
}

function leadsToImportFunction(original: string): boolean {
  return isImportFunction(original) || isImportFunction(`${original}.__import__`);
}

function inSourceOrder({ span: a }: { span: Span }, { span: b }: { span: Span }): number {
  return a.line - b.line || a.column - b.column || a.endLine - b.endLine || a.endColumn - b.endColumn;
}
