import {
  type DefinitionFact,
  type ExportFacts,
  type Origin,
  type SourceFacts,
  type Span,
  type UseFact,
  type Wanted,
  wantedAfter,
} from "@lehre/schema";
import type { ParsedScript } from "../components/component.ts";
import { topScope, walkScopes } from "../read/scopes.ts";
import { byPlace } from "../read/syntax.ts";
import type { Source } from "./collector.ts";
import { constructCollector } from "./constructs.ts";
import { type Defined, definitionCollector } from "./definitions.ts";
import { type Exported, exportCollector } from "./exports.ts";
import { exportsInRecord } from "./exports-in-record.ts";
import { Origins } from "./origins.ts";
import { useCollector } from "./uses.ts";

export interface ScriptFile {
  readonly scripts: readonly ParsedScript[];
  readonly isComponent: boolean;
  readonly storePrefix: string;
  spanOf(from: number, to: number): Span;
}

/** Those of a file's constructs, uses, definitions and exports that are wanted. One walk of each script serves all. */
export function codeFactsOf(
  { scripts, isComponent, storePrefix, spanOf }: ScriptFile,
  wanted: Wanted,
): Pick<SourceFacts, "constructs" | "uses" | "definitions" | "exports"> {
  const words = wanted.has("uses") ? [""] : wantedAfter("word", wanted);
  const hasUses = scripts.some(({ code }) => words.some((word) => mayHold(code, word)));
  const origins = new Origins(storePrefix, scripts[0]?.dialect === "dts");
  const sharedTop = topScope();

  const collected = scripts.map(({ code, syntax, start, role }) => {
    const source: Source = { code, origins, spanOf: (range) => spanOf(start + range.start, start + range.end) };
    // What a script for the browser exports is no export of the component that holds it.
    const hasExports = wanted.has("exports") && !(isComponent && role === "module");
    const recorded = hasExports && !isComponent ? exportsInRecord(code, syntax) : undefined;
    const collectors = {
      uses: hasUses ? useCollector(source) : undefined,
      definitions: wanted.has("definitions") ? definitionCollector(source) : undefined,
      exports: hasExports && !recorded ? exportCollector(source) : undefined,
      constructs: wanted.has("constructs") ? constructCollector(source, syntax) : undefined,
    };
    const active = Object.values(collectors).filter((each) => each !== undefined);
    if (active.length > 0)
      walkScopes(
        syntax.program,
        (node, scope, parent) => {
          origins.visit(node, scope);
          for (const collector of active) collector.visit(node, scope, parent);
          return true;
        },
        role === "module" ? topScope() : sharedTop,
      );
    return { ...collectors, recorded };
  });
  origins.settle();

  const uses = collected.flatMap((each) => each.uses?.finish() ?? []);
  const defined = collected.flatMap((each) => each.definitions?.finish() ?? []);
  const exported = collected.flatMap((each) => each.recorded ?? each.exports?.finish() ?? []);
  if (isComponent) exported.push({ name: "default", origins: [{ kind: "top", name: "default" }] });
  return {
    constructs: collected.flatMap((each) => each.constructs?.finish() ?? []).sort(byPlace),
    ...(words.length > 0 && { uses: uses.filter((use) => words.some((word) => mentions(use, word))).sort(byPlace) }),
    ...(wanted.has("definitions") && { definitions: numbered(defined) }),
    ...(wanted.has("exports") && { exports: merged(exported) }),
  };
}

/** An escape can spell any word, and a default import does not write `default`. */
function mayHold(code: string, word: string): boolean {
  return code.includes(word) || /\\[ux]/.test(code) || "default".includes(word);
}

function mentions({ name, members, origins }: UseFact, word: string): boolean {
  const has = (text: string): boolean => text.includes(word);
  const isIn = (origin: Origin): boolean => origin.kind === "import" && (has(origin.module) || origin.path.some(has));
  return has(name) || members.some(has) || origins.some(isIn);
}

function numbered(defined: Defined[]): DefinitionFact[] {
  const facts: DefinitionFact[] = [];
  for (const [definition, ...methods] of defined.sort(([a], [b]) => byPlace(a, b))) {
    const owner = facts.push(definition) - 1;
    for (const method of methods) facts.push({ ...method, owner });
  }
  return facts;
}

/** Overloads, and a type and a value, export one name several times. */
function merged(exported: readonly Exported[]): ExportFacts {
  const names = new Map<string, Map<string, Origin>>();
  const stars = new Set<string>();
  for (const each of exported) {
    if ("star" in each) {
      stars.add(each.star);
      continue;
    }
    const origins = names.get(each.name) ?? new Map<string, Origin>();
    for (const origin of each.origins) origins.set(JSON.stringify(origin), origin);
    names.set(each.name, origins);
  }
  return {
    names: [...names].map(([name, origins]) => ({
      name,
      origins: [...origins.values()],
      ...(name === "default" && { hidden: true }),
    })),
    stars: [...stars],
  };
}
