import { type CheckOf, type Fault, fileMatcher, groupBy, type Language, type ResolvedModule } from "@lehre/schema";
import { chainsFrom, marksReached } from "../graph/chains.ts";
import { type Edge, nameOf, reachedFrom } from "../graph/edges.ts";
import { filePatterns } from "../patterns/files.ts";
import { CHAIN_EDITS, EXCEPT_EDITS, mayBecome } from "./edits.ts";
import { BREAK_THE_CHAIN } from "./import-ban.ts";
import { type Evaluator, listed } from "./kind.ts";

export const SEPARATION_EDITS = { ...CHAIN_EDITS, ...EXCEPT_EDITS, indirect: mayBecome(true) };

/** How files are parted into sets. Each set has a number, its place. */
export interface Parting extends Pick<Evaluator, "patterns" | "whyIdle" | "warnings" | "bindingsOf"> {
  /** Negative for a file in none. */
  placeOf(path: string): number;
  /** Of the set that the file is in. */
  nameOf(path: string): string;
}

interface Separation {
  readonly languages: readonly Language[];
  readonly parting: Parting;
  readonly demand: string;
  /** By their places. It may tell only "lower" or "other" apart: see `marksReached`. */
  forbids(from: number, to: number): boolean;
  /** What the set reached is to the importer's, such as "a higher layer". */
  readonly relation: string;
  readonly next: string;
}

/** What `layers` and `independence` have in common: sets of files, some of which may not reach some others. */
export function separation(
  check: CheckOf<"layers" | "independence">,
  { languages, parting: { placeOf, nameOf: nameOfSet, ...parting }, demand, forbids, relation, next }: Separation,
): Evaluator {
  const placedPath = ({ paths }: ResolvedModule): string => paths.find((path) => placeOf(path) >= 0) ?? "";
  const placeReached = ({ to }: Edge): number => {
    for (const path of to.paths) if (placeOf(path) >= 0) return placeOf(path);
    return -1;
  };

  return {
    ...parting,
    needs: "graph",
    demand,
    scope: (path) => placeOf(path) >= 0,
    languages,
    edges: check,
    follows: check.indirect ? () => true : undefined,
    couldBreak(_files, graph) {
      // The highest layer may import anything, and so may a file that only it reaches.
      const isBound = (path: string): boolean => [0, 1].some((to) => forbids(placeOf(path), to));
      const reached = graph && reachedFrom(graph, graph.sources.filter(isBound));
      return ({ from }) => (placeOf(from) < 0 || isBound(from)) && (reached?.has(from) ?? true);
    },
    evaluate(graph) {
      // A chain never passes through a file that the rule covers: that file answers for its own imports.
      const reached = marksReached(graph, graph.files.slice(graph.sources.length), placeReached);
      return [...groupBy(graph.sources, placeOf)].flatMap(([from, sources]) => {
        const isForbidden = (place: number): boolean => place >= 0 && forbids(from, place);
        const forbiddenAt = (edge: Edge): string[] => (isForbidden(placeReached(edge)) ? [edge.to.id] : []);
        const enters = (file: string): boolean => reached.get(file)?.some(isForbidden) ?? false;
        return chainsFrom(graph, sources, forbiddenAt, enters).map(({ last: { to }, ...hit }) => {
          const isDirect = hit.chain.length === 1;
          return {
            ...hit,
            detail: `this import ${isDirect ? "names" : "reaches"} \`${nameOf(to)}\`, in ${relation} (${nameOfSet(placedPath(to))})`,
            next: isDirect ? next : BREAK_THE_CHAIN,
          };
        });
      });
    },
  };
}

/** The first list that matches a file has it. */
export function byLists(field: string, lists: readonly (readonly string[])[], languages: readonly Language[]): Parting {
  const matchers = lists.map((patterns) => fileMatcher(patterns));
  const places = new Map<string, number>();
  const placeOf = (path: string): number => {
    if (!places.has(path))
      places.set(
        path,
        matchers.findIndex((matches) => matches(path)),
      );
    return places.get(path) ?? -1;
  };
  return {
    placeOf,
    nameOf: (path) => listed(lists[placeOf(path)] ?? []),
    patterns: lists.map((patterns, at) => ({
      ...filePatterns([field, at], patterns, languages),
      rivals: lists.toSpliced(at, 1).flat(),
    })),
    whyIdle: (covered) =>
      new Set(covered.map(placeOf)).size > 1
        ? undefined
        : `check: fewer than two lists of ${JSON.stringify(lists)} have a file`,
    warnings: ({ files }) =>
      matchers.flatMap((matches, at): Fault[] => {
        const own = files.filter(matches);
        const message = `has no file: an earlier list matches them all, such as ${own[0]}`;
        return own.length > 0 && own.every((path) => placeOf(path) < at) ? [{ path: [field, at], message }] : [];
      }),
  };
}
