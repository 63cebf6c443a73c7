import {
  type CheckOf,
  captureNames,
  type FieldPath,
  type ForbiddenModule,
  groupBy,
  type ImportTarget,
  type Language,
  type PatternContext,
  type ResolvedImport,
  type ResolvedModule,
} from "@lehre/schema";
import { chainsFrom, marksReached } from "../graph/chains.ts";
import { type Edge, hopOf, type RuleGraph, reachedFrom } from "../graph/edges.ts";
import { perBinding } from "../patterns/bindings.ts";
import type { Covers } from "../patterns/containment.ts";
import type { PatternList } from "../patterns/list.ts";
import { CHAIN_EDITS, mayBecome, mayNarrow, mayWiden, SCOPE_EDITS } from "./edits.ts";
import { type Evaluator, type GraphHit, type Hit, inPaths, type Kind, listed } from "./kind.ts";
import { waysIn } from "./ways-in.ts";

export const banEdits = (covers: Covers): Kind<"python-import" | "js-import">["edits"] => ({
  ...SCOPE_EDITS,
  ...CHAIN_EDITS,
  forbid: mayWiden(covers),
  allow: mayNarrow(covers),
  indirect: mayBecome(true),
});

/** `forbid` and `allow`, with the text that some files give to their captures. */
export interface Ban {
  forbiddenIn(statement: ResolvedImport): ForbiddenModule[];
  isAllowed(target: ImportTarget): boolean;
  /** Other words for a module that could be imported, if only it were spelt differently. */
  spellingHit?(module: ResolvedModule): Pick<Hit, "detail" | "next"> | undefined;
}

/** How a kind of ban names modules. */
interface Naming {
  readonly language: Language;
  readonly version: number;
  patternList(field: FieldPath, patterns: readonly string[], language: Language): PatternList;
  banOf(check: Pick<BanCheck, "forbid" | "allow">, context: PatternContext): Ban;
  /** Whether a pattern can be about a module of the project, in a tree with these files. */
  namesFiles?(pattern: string, files: readonly string[]): boolean;
  /** What a message calls a module. */
  nameOf(module: ResolvedModule): string;
}

type BanCheck = CheckOf<"python-import" | "js-import">;

/** What `python-import` and `js-import` have in common. */
export function importBan(check: BanCheck, naming: Naming): Evaluator {
  const { language, version, patternList, banOf, namesFiles, nameOf } = naming;
  const { paths, forbid, allow, indirect } = check;
  const coverage = inPaths(paths, [language]);
  const banFor = perBinding(coverage.bindingsOf, [...forbid, ...allow], (bindings) => ({
    ...banOf(check, { version, bindings }),
    bindings,
  }));

  function direct(statement: ResolvedImport, path: string): Hit[] {
    const ban = banFor(path);
    const found = ban.forbiddenIn(statement);
    const [first] = found;
    if (!first) return [];
    const ways = waysIn(first.module, path, allow, ban.bindings, language);
    const wording = ban.spellingHit?.(first.module) ?? {
      detail: `${listed(found.map(({ module }) => `\`${nameOf(module)}\``))} may not be imported here`,
      next:
        ways.length > 0
          ? `Use ${listed(ways)} instead, or move the code that needs this import to a module that may have it.`
          : "Remove the import: take what you need as an argument, or move the code to a module that may have it.",
    };
    return [{ ...wording, subjects: found.map(({ subject }) => subject), span: statement.fact.span }];
  }

  function chains(graph: RuleGraph, ban: Ban, sources: readonly string[]): GraphHit[] {
    const forbiddenAt = (edge: Edge): string[] => foundAt(ban, edge).map(({ subject }) => subject);
    const follows = (edge: Edge): boolean => leadsOn(ban, edge);
    // A chain never passes through a file that is under the same ban: that file answers for its own imports.
    const between = [...reachedFrom(graph, sources, follows)].slice(sources.length);
    const reached = marksReached(graph, between, (edge) => forbiddenAt(edge).length - 1, follows);
    return chainsFrom(graph, sources, forbiddenAt, (file, edge) => reached.has(file) && follows(edge))
      .filter(({ chain }) => chain.length > 1)
      .map(({ last, ...hit }) => {
        const module = foundAt(ban, last).find(({ subject }) => hit.subjects.includes(subject))?.module ?? last.to;
        return { ...hit, detail: `\`${nameOf(module)}\` may not be reached from here`, next: BREAK_THE_CHAIN };
      });
  }

  const exceptions = allow.length > 0 ? `, except ${listed(allow)}` : "";
  // A file in between may be on the way of any ban. Only the patterns without captures end a chain for them all.
  const isFree = (pattern: string): boolean => captureNames(pattern).length === 0;
  const shared = banOf({ forbid: forbid.filter(isFree), allow: allow.filter(isFree) }, { version });
  const common = {
    ...coverage,
    patterns: [
      ...coverage.patterns,
      patternList(["forbid"], forbid, language),
      { ...patternList(["allow"], allow, language), exempts: true, warning: undefined },
    ],
    demand: `files in ${listed(paths)} may not ${indirect ? "reach" : "import"} ${listed(forbid)}${exceptions}`,
    edges: check,
    // An alias leads to a file. A ban on libraries alone fears that only as the start of a chain.
    couldBreak: (files: readonly string[]) => (edge: Edge) =>
      leadsOn(coverage.scope(edge.from) ? banFor(edge.from) : shared, edge) &&
      (indirect || forbid.some((pattern) => namesFiles?.(pattern, files) ?? true)),
  };
  if (!indirect)
    return { ...common, needs: "imports", evaluate: (imports, path) => imports.flatMap((each) => direct(each, path)) };

  return {
    ...common,
    needs: "graph",
    follows: (edge) => leadsOn(shared, edge),
    evaluate: (graph) => [
      ...graph.sources.flatMap((path) =>
        graph.importsOf(path).flatMap((statement) =>
          direct(statement, path).map((hit): GraphHit => {
            const first = graph
              .edgesOf(path)
              .find((edge) => edge.fact === statement.fact && foundAt(banFor(path), edge).length > 0);
            return { ...hit, path, chain: first && [hopOf(first)] };
          }),
        ),
      ),
      ...[...groupBy(graph.sources, banFor)].flatMap(([ban, sources]) => chains(graph, ban, sources)),
    ],
  };
}

function foundAt({ forbiddenIn }: Ban, { fact, target }: Edge): ForbiddenModule[] {
  return forbiddenIn({ fact, targets: [target] });
}

/** What `allow` names is the way in that the rule intends, so a chain ends there. */
function leadsOn(ban: Ban, edge: Edge): boolean {
  return foundAt(ban, edge).length === 0 && !ban.isAllowed(edge.target);
}

export const BREAK_THE_CHAIN =
  "Remove one import of the chain: take what it gives as an argument, or move the code that needs it.";
