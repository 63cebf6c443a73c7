import { type CheckOf, type Fault, type Language, pathMatcher, type ResolvedModule } from "@lehre/schema";
import { chainsFrom } from "../graph/chains.ts";
import { type Edge, nameOf, reachedFrom } from "../graph/edges.ts";
import { filePatterns } from "../patterns/files.ts";
import { EDGE_EDITS, mayBecome, mayLose } from "./edits.ts";
import { BREAK_THE_CHAIN } from "./import-ban.ts";
import { type Evaluator, listed } from "./kind.ts";

export const SEPARATION_EDITS = { ...EDGE_EDITS, except: mayLose, indirect: mayBecome(true) };

interface Separation {
  readonly languages: readonly Language[];
  readonly field: string;
  /** The first list that matches a file has it. */
  readonly lists: readonly (readonly string[])[];
  readonly demand: string;
  /** By their places among the lists. */
  forbids(from: number, to: number): boolean;
  /** What the list reached is to the importer's, such as "a higher layer". */
  readonly relation: string;
  readonly next: string;
}

/** What `layers` and `independence` have in common: sets of files, some of which may not reach some others. */
export function separation(
  check: CheckOf<"layers" | "independence">,
  { languages, field, lists, demand, forbids, relation, next }: Separation,
): Evaluator & { placeOf(path: string): number } {
  const matchers = lists.map((patterns) => pathMatcher(patterns));
  const places = new Map<string, number>();
  const placeOf = (path: string): number => {
    const known = places.get(path);
    if (known !== undefined) return known;
    const place = matchers.findIndex((matches) => matches(path));
    places.set(path, place);
    return place;
  };
  const placeOfModule = ({ paths }: ResolvedModule): number => {
    for (const path of paths) if (placeOf(path) >= 0) return placeOf(path);
    return -1;
  };
  const follows = (): boolean => check.indirect;

  return {
    needs: "graph",
    demand,
    scope: (path) => placeOf(path) >= 0,
    languages,
    placeOf,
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
    edges: check,
    follows: check.indirect ? follows : undefined,
    couldBreak(_files, graph) {
      // The highest layer may import anything, and so may a file that only it reaches.
      const isBound = (path: string): boolean => lists.some((_, to) => forbids(placeOf(path), to));
      const reached = graph && reachedFrom(graph, graph.sources.filter(isBound));
      return ({ from }) => (placeOf(from) < 0 || isBound(from)) && (reached?.has(from) ?? true);
    },
    evaluate: (graph) =>
      lists.flatMap((_, from) => {
        if (!lists.some((_, to) => forbids(from, to))) return [];
        const forbiddenAt = ({ to }: Edge): string[] => {
          const place = placeOfModule(to);
          return place >= 0 && forbids(from, place) ? [to.id] : [];
        };
        const sources = graph.sources.filter((path) => placeOf(path) === from);
        return chainsFrom(graph, sources, forbiddenAt, follows).map(({ last: { to: reached }, ...hit }) => {
          const isDirect = hit.chain.length === 1;
          const where = `${relation} (${listed(lists[placeOfModule(reached)] ?? [])})`;
          return {
            ...hit,
            detail: `this import ${isDirect ? "names" : "reaches"} \`${nameOf(reached)}\`, in ${where}`,
            next: isDirect ? next : BREAK_THE_CHAIN,
          };
        });
      }),
  };
}
