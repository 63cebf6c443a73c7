import { type Facts, type ImportFact, type MissingFacts, type Span, spansIn } from "@lehre/schema";
import type { Script } from "../components/component.ts";
import { CONFLICT, splitFile } from "../components/split.ts";
import { suppressionsInMarkup } from "../components/suppressions.ts";
import { type FoundImport, importsInTree } from "./imports.ts";
import { importsInRecord } from "./module-record.ts";
import { nestingFault } from "./nesting.ts";
import { parse } from "./parse.ts";
import { suppressionsIn } from "./suppressions.ts";
import type { Syntax, SyntaxFault } from "./syntax.ts";

/** Offsets in its syntax count from its start. */
export interface ParsedScript extends Script {
  readonly code: string;
  readonly syntax: Syntax;
}

export async function readFacts(path: string, text: string): Promise<Facts> {
  const component = splitFile(path, text);
  if ("reason" in component) return unparseable(text, component);
  const calls = component.calls.map((call): Script => ({ ...call, dialect: "ts", role: "module" }));
  const scripts = await parseAll(text, [...component.scripts, ...calls]);
  if ("reason" in scripts) return unparseable(text, scripts);

  const spanOf = spansIn(text);
  const imports = component.sources.map((source) => factOf({ ...source, typeOnly: false }, spanOf));
  const suppressions = suppressionsInMarkup(text, component, spanOf);
  for (const { start, dialect, code, syntax } of scripts) {
    const spanInFile = (from: number, to: number): Span => spanOf(start + from, start + to);
    // A declaration file never runs.
    for (const found of importsInRecord(code, syntax) ?? importsInTree(code, syntax))
      imports.push(factOf(dialect === "dts" ? { ...found, typeOnly: true } : found, spanInFile));
    for (const found of suppressionsIn(code, syntax, spanInFile)) suppressions.push(found);
  }
  return { status: "read", imports: imports.sort(byPlace), constructs: [], suppressions: suppressions.sort(byPlace) };
}

async function parseAll(text: string, scripts: readonly Script[]): Promise<ParsedScript[] | SyntaxFault> {
  const parsed: ParsedScript[] = [];
  for (const script of scripts) {
    const code = text.slice(script.start, script.end);
    const syntax = nestingFault(code, script.dialect) ?? (await parse(code, script.dialect));
    if ("reason" in syntax) return { ...syntax, offset: script.start + syntax.offset };
    parsed.push({ ...script, code, syntax });
  }
  return parsed;
}

function factOf(found: FoundImport, spanOf: (from: number, to: number) => Span): ImportFact {
  const { start, end, module, required, typeOnly } = found;
  return { span: spanOf(start, end), names: [{ module, ...(required && { required }) }], typeOnly };
}

function byPlace({ span: a }: { span: Span }, { span: b }: { span: Span }): number {
  return a.line - b.line || a.column - b.column;
}

function unparseable(text: string, fault: SyntaxFault): MissingFacts {
  const { reason, offset } = mergeConflict(text) ?? fault;
  // A parser quotes the character that it stopped at.
  return { status: "unparseable", reason: reason.replace(/\p{Cc}/gu, escaped), span: spansIn(text)(offset, offset) };
}

function mergeConflict(text: string): SyntaxFault | undefined {
  const offset = text.search(/^(?:<{7}|={7}|>{7})(?: |$)/m);
  return offset < 0 ? undefined : { reason: CONFLICT, offset };
}

function escaped(character: string): string {
  return `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
}
