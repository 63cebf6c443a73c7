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

interface Node {
  readonly out: Node[];
  order: number;
  low: number;
  next: number;
  members?: Map<string, Link[]>;
}

/** Tarjan's strongly connected components, on a stack of its own: a chain can be longer than the call stack. */
export function knotsOf(links: readonly Link[]): Knot[] {
  const nodes = new Map<string, Node>();
  const nodeOf = (name: string): Node => {
    const node = nodes.get(name) ?? { out: [], order: 0, low: 0, next: 0 };
    nodes.set(name, node);
    return node;
  };
  for (const { from, to } of links) nodeOf(from).out.push(nodeOf(to));

  let count = 0;
  const open: Node[] = [];
  for (const start of nodes.values()) {
    const trail = start.order === 0 ? [start] : [];
    for (let node = trail.at(-1); node; node = trail.at(-1)) {
      if (node.order === 0) {
        node.order = node.low = ++count;
        open.push(node);
      }
      const target = node.out[node.next];
      if (target?.order === 0) {
        trail.push(target);
      } else if (target) {
        if (!target.members) node.low = Math.min(node.low, target.low);
        node.next++;
      } else {
        trail.pop();
        const members = new Map<string, Link[]>();
        if (node.low === node.order) for (const member of open.splice(open.lastIndexOf(node))) member.members = members;
      }
    }
  }

  return links.flatMap((link) => {
    const { members } = nodeOf(link.from);
    if (!members || members !== nodeOf(link.to).members) return [];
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
