import { componentsOf } from "./components.ts";
import type { Edge } from "./edges.ts";

/** All the imports from one file or folder to another. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly edges: Edge[];
}

/** A link that lies on a cycle. `members` has every link of its knot, by where they start. */
export interface Knot {
  readonly link: Link;
  readonly members: ReadonlyMap<string, readonly Link[]>;
}

export function knotsOf(links: readonly Link[]): Knot[] {
  const targets = new Map<string, string[]>();
  for (const { from, to } of links) targets.get(from)?.push(to) ?? targets.set(from, [to]);
  const components = componentsOf(targets);
  const knots = new Map<number | undefined, Map<string, Link[]>>();
  return links.flatMap((link) => {
    const component = components.get(link.from);
    if (component !== components.get(link.to)) return [];
    const members = knots.get(component) ?? new Map<string, Link[]>();
    knots.set(component, members);
    members.get(link.from)?.push(link) ?? members.set(link.from, [link]);
    return { link, members };
  });
}

// Finding the very shortest cycle is quadratic. In a vast knot, the shortest found within this many steps will do.
const MAX_STEPS = 1_000_000;

/** The shortest cycle that starts with one of the `candidates`. */
export function shortestCycle(candidates: readonly Link[], members: Knot["members"]): Link[] {
  let best: Link[] = [];
  let steps = 0;
  for (const first of candidates) {
    if (best.length === 2 || steps > MAX_STEPS) break;
    const arrivals = new Map([[first.to, { link: first, length: 1 }]]);
    for (const [name, { length }] of arrivals) {
      if (arrivals.has(first.from) || (best.length > 0 && length + 1 >= best.length)) break;
      for (const link of members.get(name) ?? []) {
        steps++;
        if (!arrivals.has(link.to)) arrivals.set(link.to, { link, length: length + 1 });
      }
    }
    const cycle: Link[] = [];
    for (
      let link = arrivals.get(first.from)?.link;
      link;
      link = link === first ? undefined : arrivals.get(link.from)?.link
    )
      cycle.push(link);
    if (cycle.length > 0) best = cycle.reverse();
  }
  return best;
}
