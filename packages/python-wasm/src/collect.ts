import {
  type ConstructFact,
  type ImportedName,
  type ImportFact,
  type SourceFacts,
  type Span,
  spansIn,
} from "@lehre/schema";
import { type Shape, shapeOf } from "./lexical/shape.ts";
import type { Statement } from "./lexical/statements.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import type { SourceFile } from "./source-file.ts";
import { suppressionsIn } from "./suppressions.ts";
import { CONSTRUCT_NODES, calleeOf, constructAt, type FoundConstruct } from "./syntax/constructs.ts";
import { isImportFunction, readDynamicImport } from "./syntax/dynamic-imports.ts";
import { type ImportStatement, readImport } from "./syntax/imports.ts";
import type { Parsed, Range } from "./syntax/parsed.ts";
import { typeOnlyIn } from "./type-only.ts";

/** What one statement yields, wherever it stands. */
interface Yield {
  readonly imports: readonly { readonly range: Range; readonly names: readonly ImportedName[] }[];
  readonly constructs: readonly FoundConstruct[];
  readonly aliases: ImportStatement["aliases"];
}

interface Read {
  readonly statement: Statement;
  readonly found: Yield;
}

// Every other import has been seen before, word for word.
const plainImports = new Map<string, Yield>();
const MAX_PLAIN_IMPORTS = 20_000;
const MAX_PLAIN_LENGTH = 200;

export function collectFacts(file: SourceFile): SourceFacts {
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
  const imports: ImportFact[] = [];
  const constructs: ConstructFact[] = [];
  for (const { statement, found } of yields) {
    const { start } = statement;
    for (const { range, names } of found.imports)
      imports.push({ span: spanOf(start + range.from, start + range.to), names, typeOnly: isTypeOnly(statement) });
    for (const { range, name } of found.constructs)
      constructs.push({ span: spanOf(start + range.from, start + range.to), name });
  }
  return {
    status: "read",
    imports: imports.sort(inSourceOrder),
    constructs: constructs.sort(inSourceOrder),
    suppressions: suppressionsIn(file, spanOf),
  };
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
    const found = filledIn(file.ask(statement, question, read, shape.source), shape, source.trimEnd().length);
    if (plainImports.size >= MAX_PLAIN_IMPORTS) plainImports.clear();
    if (source.length <= MAX_PLAIN_LENGTH) plainImports.set(shape.statement, found);
    return found;
  };
}

function filledIn({ imports, constructs, aliases }: Yield, { fill }: Shape, length: number): Yield {
  const range = { from: 0, to: length };
  const fillName = ({ module, member }: ImportedName): ImportedName =>
    member === undefined ? { module: fill(module) } : { module: fill(module), member: fill(member) };
  return {
    imports: imports.map(({ names }) => ({ range, names: names.map(fillName) })),
    constructs: constructs.map(({ name }) => ({ name, range })),
    aliases: aliases.map(([alias, original]) => [fill(alias), fill(original)]),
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
