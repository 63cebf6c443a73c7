import { type CheckOf, type EdgeOptions, isSourcePath, type Span } from "@lehre/schema";
import { fileReached } from "../graph/edges.ts";
import { type Knot, knotsOf, type Link } from "../graph/knots.ts";
import { type EvaluatorFor, type GraphHit, listed } from "./kind.ts";

const CUT_IT = "Remove one import of the cycle: move what both sides need into a module of its own, or pass it in.";
const MARK_TYPES = "An import for types alone does not count once it says so, with `import type` or `TYPE_CHECKING`.";

/**
 * Gives one hit for each link of a knot, so that a link which joins or tightens an old knot is new by the
 * ordinary comparison. Those that are left after it become one finding for each knot.
 */
export const noCycles: EvaluatorFor<"no-cycles"> = (check) => ({
  needs: "graph",
  demand: `${{ files: "files", folders: "sibling folders", siblings: "sibling files and folders" }[check.between]} in ${listed(check.paths)} may not import each other in a cycle`,
  reads: isSourcePath,
  edges: check,
  follows: () => false,
  cyclesFiles: check.between === "files",
  suppressesEdges: true,
  judge(graph) {
    const covered = new Set(graph.sources);
    const links = new Map<string, Link>();
    for (const edge of graph.sources.flatMap(graph.edgesOf)) {
      const file = fileReached(edge);
      const [from, to] = file !== undefined && covered.has(file) ? endsOf(edge.from, file, check.between) : [];
      if (from === undefined || to === undefined || from === to) continue;
      const key = `${from}\0${to}`;
      const link = links.get(key) ?? { from, to, edges: [] };
      link.edges.push(edge);
      links.set(key, link);
    }
    return knotsOf([...links.values()]).map((knot) => {
      const { from, edges } = knot.link;
      return hitOn(knot, check, from.endsWith("/") ? undefined : edges[0]?.fact.span);
    });
  },
});

export function hitOn(knot: Knot, { typeOnly }: EdgeOptions, span?: Span): GraphHit {
  const next = typeOnly === "ignore" ? `${CUT_IT} ${MARK_TYPES}` : CUT_IT;
  return { path: knot.link.from, subjects: [knot.link.to], span, detail: "", next, knot };
}

/** What an import connects. Siblings are what the two files are in, just below the folder that they share. */
function endsOf(from: string, to: string, between: CheckOf<"no-cycles">["between"]): string[] {
  if (between === "files") return [from, to];
  let shared = 0;
  for (let at = 0; at < from.length && from[at] === to[at]; at++) if (from[at] === "/") shared = at + 1;
  const ends = [from, to].map((path) => path.slice(0, path.indexOf("/", shared) + 1 || undefined));
  // A package's own `__init__.py` is the parent of its modules, not their sibling.
  const isSibling = (end: string): boolean =>
    end.endsWith("/") || (between === "siblings" && !end.startsWith("__init__.", shared));
  return ends.every(isSibling) ? ends : [];
}
