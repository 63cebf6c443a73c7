import { type CheckOf, isSourcePath, pathMatcher, type ResolvedModule } from "@lehre/schema";
import { chainsFrom } from "../graph/chains.ts";
import { type Edge, nameOf } from "../graph/edges.ts";
import { BREAK_THE_CHAIN } from "./import-ban.ts";
import { type Evaluator, listed } from "./kind.ts";

interface Separation {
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
  { lists, demand, forbids, relation, next }: Separation,
): Evaluator {
  const matchers = lists.map((patterns) => pathMatcher(patterns));
  const places = new Map<string, number>();
  const placeOf = (path: string): number => {
    const known = places.get(path);
    if (known !== undefined) return known;
    const place = matchers.findIndex((matches) => matches(path));
    places.set(path, place);
    return place;
  };
  const modulePlaces = new Map<ResolvedModule, number>();
  const placeOfModule = (module: ResolvedModule): number => {
    const known = modulePlaces.get(module);
    if (known !== undefined) return known;
    const place = module.paths.map(placeOf).find((each) => each >= 0) ?? -1;
    modulePlaces.set(module, place);
    return place;
  };
  const follows = (): boolean => check.indirect;

  return {
    needs: "graph",
    demand,
    scope: (path) => placeOf(path) >= 0,
    reads: isSourcePath,
    edges: check,
    follows,
    endangeredByModules(modules) {
      const reached = [...new Set(modules.map(placeOfModule))].filter((place) => place >= 0);
      return (path) => reached.some((place) => forbids(placeOf(path), place));
    },
    judge: (graph) =>
      lists.flatMap((_, from) => {
        const forbiddenAt = ({ to }: Edge): string[] => {
          const place = placeOfModule(to);
          return place >= 0 && forbids(from, place) ? [to.id] : [];
        };
        const sources = graph.sources.filter((path) => placeOf(path) === from);
        return chainsFrom(graph, sources, forbiddenAt, follows).map(({ reached, ...hit }) => {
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
