import type { CheckOf, ImportTarget, Matcher, ResolvedImport, ResolvedModule } from "@lehre/schema";
import { chainsFrom } from "../graph/chains.ts";
import { type Edge, hopOf } from "../graph/edges.ts";
import { type Evaluator, type GraphHit, type Hit, listed } from "./kind.ts";

export interface Language {
  readonly reads: Matcher;
  forbiddenIn(statement: ResolvedImport): string[];
  isAllowed(target: ImportTarget): boolean;
  /** What a message calls a module, if not by its id. */
  nameOf?(module: ResolvedModule): string;
  readonly isByName?: boolean;
  readonly forbiddenStarts?: readonly string[];
  mayBreakWith?(words: string): boolean;
}

/** What `python-import` and `js-import` have in common. */
export function importBan(
  check: CheckOf<"python-import" | "js-import">,
  { reads, forbiddenIn, isAllowed, nameOf, ...shortCuts }: Language,
): Evaluator {
  const { paths, forbid, allow, indirect } = check;
  const exceptions = allow.length > 0 ? `, except ${listed(allow)}` : "";
  const demand = `files in ${listed(paths)} may not ${indirect ? "reach" : "import"} ${listed(forbid)}${exceptions}`;
  const next =
    allow.length > 0
      ? `Use ${listed(allow)} instead, or move the code that needs this import to a module that may have it.`
      : "Remove the import: take what you need as an argument, or move the code to a module that may have it.";
  const direct = (statement: ResolvedImport): Hit[] => {
    const subjects = forbiddenIn(statement);
    if (subjects.length === 0) return [];
    const names = nameOf ? statement.targets.map(({ module }) => nameOf(module)) : subjects;
    const detail = `${listed(names.map((module) => `\`${module}\``))} may not be imported here`;
    return [{ detail, next, subjects, span: statement.fact.span }];
  };
  if (!indirect)
    return { needs: "imports", reads, demand, edges: check, ...shortCuts, judge: (imports) => imports.flatMap(direct) };

  const forbiddenAt = ({ fact, target }: Edge): string[] => forbiddenIn({ fact, targets: [target] });
  // What `allow` names is the way in that the rule intends, so a chain ends there.
  const follows = (edge: Edge): boolean => forbiddenAt(edge).length === 0 && !isAllowed(edge.target);
  return {
    needs: "graph",
    reads,
    demand,
    edges: check,
    follows,
    endangeredBy(edges) {
      const isForbidden = edges.some((edge) => forbiddenAt(edge).length > 0);
      return () => isForbidden;
    },
    judge: (graph) => [
      ...graph.sources.flatMap((path) =>
        graph.importsOf(path).flatMap((statement) =>
          direct(statement).map((hit): GraphHit => {
            const first = graph
              .edgesOf(path)
              .find((edge) => edge.fact === statement.fact && forbiddenAt(edge).length > 0);
            return { ...hit, path, chain: first && [hopOf(first)] };
          }),
        ),
      ),
      ...chainsFrom(graph, graph.sources, forbiddenAt, follows)
        .filter(({ chain }) => chain.length > 1)
        .map((hit) => ({
          ...hit,
          detail: `\`${nameOf?.(hit.reached) ?? hit.subjects[0]}\` may not be reached from here`,
          next: BREAK_THE_CHAIN,
        })),
    ],
  };
}

export const BREAK_THE_CHAIN =
  "Remove one import of the chain: take what it gives as an argument, or move the code that needs it.";
