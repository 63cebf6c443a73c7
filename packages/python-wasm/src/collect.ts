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

export function collectFacts(file: SourceFile): SourceFacts {
  const plainly = statementReader(file, new Map());
  const plain = file.chosen.map((statement) => [statement, plainly(statement)] as const);
  const aliases = new Map(plain.flatMap(([, found]) => found.aliases));
  const importers = new Map([...aliases].filter(([, original]) => leadsToImportFunction(original)));
  const yields = importers.size > 0 ? withImporters(file, plain, importers) : plain;

  const spanOf = spansIn(file.text);
  const isTypeOnly = typeOnlyIn(file, aliases);
  const imports: ImportFact[] = [];
  const constructs: ConstructFact[] = [];
  for (const [statement, found] of yields) {
    const place = ({ from, to }: Range): Span => spanOf(statement.start + from, statement.start + to);
    for (const { range, names } of found.imports)
      imports.push({ span: place(range), names, typeOnly: isTypeOnly(statement) });
    for (const { range, name } of found.constructs) constructs.push({ span: place(range), name });
  }
  return {
    status: "read",
    imports: imports.sort(inSourceOrder),
    constructs: constructs.sort(inSourceOrder),
    suppressions: suppressionsIn(file, spanOf),
  };
}

type Yields = readonly (readonly [Statement, Yield])[];

/** Reads again each statement that may use one of the `importers`. */
function withImporters(file: SourceFile, plain: Yields, importers: ReadonlyMap<string, string>): Yields {
  const names = new Set(importers.keys());
  const read = statementReader(file, importers);
  const again = file.statements.filter((statement) => file.mayMention(statement, names));
  const starts = new Set(again.map(({ start }) => start));
  return [...plain.filter(([{ start }]) => !starts.has(start)), ...again.map((each) => [each, read(each)] as const)];
}

/** `importers` are the file's own names for `importlib` and its functions. */
function statementReader(file: SourceFile, importers: ReadonlyMap<string, string>): (statement: Statement) => Yield {
  const question = `facts${[...importers].join(";")}`;
  return (statement) => {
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
    const source = file.sourceOf(statement);
    const shape = file.filters ? shapeOf(source) : undefined;
    if (!shape) return file.ask(statement, question, read);
    return filledIn(file.ask(statement, question, read, shape.source), shape, source.trimEnd().length);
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
