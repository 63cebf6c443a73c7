import {
  type Facts,
  type ImportFact,
  type Keeper,
  type MissingFacts,
  type Span,
  spansIn,
  type Wanted,
} from "@lehre/schema";
import type { ParsedScript, Script } from "../components/component.ts";
import { CONFLICT, splitFile } from "../components/split.ts";
import { suppressionsInMarkup } from "../components/suppressions.ts";
import { componentKindOf } from "../names.ts";
import { directivesIn } from "./directives.ts";
import { type FoundImport, importsInTree } from "./imports.ts";
import { importsInRecord } from "./module-record.ts";
import { nestingFault } from "./nesting.ts";
import { parse } from "./parse.ts";
import { suppressionsIn } from "./suppressions.ts";
import { byPlace, type SyntaxFault } from "./syntax.ts";

export async function readFacts(path: string, text: string, wanted: Wanted): Promise<Facts> {
  const component = splitFile(path, text);
  if ("reason" in component) return unparseable(text, component);
  const scripts = await parseAll(text, [...component.scripts, ...component.calls]);
  if ("reason" in scripts) return unparseable(text, scripts);

  const spanOf = spansIn(text);
  const imports = component.sources.map((source) => factOf({ ...source, typeOnly: false }, spanOf));
  const suppressions = suppressionsInMarkup(text, component, spanOf);
  const erasure = wanted.has("erasure") ? (await import("./erasure.ts")).erasureIn(scripts, component) : undefined;
  for (const script of scripts) {
    const { start, dialect, code, syntax } = script;
    const spanInFile = (from: number, to: number): Span => spanOf(start + from, start + to);
    const inScript = importsInRecord(code, syntax) ?? importsInTree(code, syntax);
    const erased = inScript.length > 0 ? erasure?.(script) : undefined;
    for (const found of inScript) {
      // A declaration file never runs.
      const typeOnly = found.typeOnly || dialect === "dts";
      imports.push(factOf({ ...found, typeOnly }, spanInFile, erased?.get(found.start)));
    }
    for (const found of suppressionsIn(code, syntax, spanInFile)) suppressions.push(found);
  }
  const isComponent = componentKindOf(path) !== undefined;
  const directives = isComponent ? [] : directivesIn(text);
  const file = {
    scripts: scripts.slice(0, component.scripts.length),
    isComponent,
    storePrefix: component.storePrefix,
    spanOf,
  };
  const wantsCode = [...wanted].some((kind) => /^(?:constructs|uses|definitions|exports|word )/.test(kind));
  return {
    status: "read",
    imports: imports.sort(byPlace),
    constructs: [],
    ...(wantsCode && (await import("../code/code-facts.ts")).codeFactsOf(file, wanted)),
    suppressions: suppressions.sort(byPlace),
    ...(directives.length > 0 && { directives }),
  };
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

function factOf(
  found: FoundImport,
  spanOf: (from: number, to: number) => Span,
  keptBy?: readonly Keeper[],
): ImportFact {
  const { start, end, module, required, typeOnly, deferred } = found;
  return {
    span: spanOf(start, end),
    names: [{ module, ...(required && { required }) }],
    typeOnly,
    ...(deferred && { deferred }),
    ...(keptBy && { keptBy }),
  };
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
