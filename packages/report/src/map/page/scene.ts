import type { MapGraph } from "@lehre/node";
import type { Part } from "./parts.ts";

export type Import = MapGraph["imports"][number];
export type Finding = MapGraph["findings"][number];

/** All the imports from one part to another. */
export interface Link {
  readonly from: Part;
  readonly to: Part;
  readonly imports: Import[];
  readonly findings: Set<Finding>;
}

export interface Scene {
  readonly parts: readonly Part[];
  /** Heaviest first. Some lead to parts around the open folder. */
  readonly links: readonly Link[];
  /** The findings that sit in each part. */
  readonly findings: ReadonlyMap<Part, readonly Finding[]>;
}

type Tone = "bad" | "debt" | "plain";

export function isFailing({ baselined, severity }: Finding): boolean {
  return !baselined && severity === "blocking";
}

export function toneOf(findings: Iterable<Finding>): Tone {
  const all = [...findings];
  return all.some(isFailing) ? "bad" : all.length > 0 ? "debt" : "plain";
}

/** In words and a sign, so that colour is never the only one. */
export function markOf(findings: Iterable<Finding>): string {
  const all = [...findings];
  const failing = all.filter(isFailing).length;
  return [failing > 0 && `✕ ${failing}`, all.length > failing && `△ ${all.length - failing}`].filter(Boolean).join(" ");
}

/** `around` has every other file. */
export function sceneOf(graph: MapGraph, parts: readonly Part[], around: readonly Part[]): Scene {
  const partOf = new Map(
    [...around, ...parts].flatMap((part) => part.files.map((file) => [graph.files[file], part] as const)),
  );
  const inside = new Set(parts);
  const findings = new Map<Part, Finding[]>();
  const onLine = new Map<string, Finding[]>();
  for (const finding of graph.findings) {
    const part = partOf.get(finding.path ?? "");
    if (part) findings.get(part)?.push(finding) ?? findings.set(part, [finding]);
    // Any one hop of a chain is a place to break it.
    for (const { path, line, imports } of finding.chain ?? []) {
      const key = `${path}:${line}:${imports}`;
      onLine.get(key)?.push(finding) ?? onLine.set(key, [finding]);
    }
  }

  const links = new Map<Part, Map<Part, Link>>();
  for (const each of graph.imports) {
    const [source, target] = [graph.files[each[0]], graph.files[each[1]]];
    const [from, to] = [partOf.get(source), partOf.get(target)];
    if (!from || !to || from === to || !(inside.has(from) || inside.has(to))) continue;
    const outgoing = links.get(from) ?? new Map<Part, Link>();
    const link: Link = outgoing.get(to) ?? { from, to, imports: [], findings: new Set() };
    links.set(from, outgoing.set(to, link));
    link.imports.push(each);
    for (const finding of onLine.get(`${source}:${each[2]}:${target}`) ?? []) link.findings.add(finding);
  }
  return {
    parts,
    findings,
    links: [...links.values()]
      .flatMap((outgoing) => [...outgoing.values()])
      .sort((a, b) => b.imports.length - a.imports.length),
  };
}

const LINKS_PER_PART = 1.3;
const ALWAYS_READABLE = 14;
const MAX_OLD_LINKS = 8;

/** What can be drawn: the links among the parts, and those with a failing finding that lead outside. */
export function drawable({ parts, links }: Scene): Link[] {
  return links.filter(
    ({ from, to, findings }) => (parts.includes(from) && parts.includes(to)) || toneOf(findings) === "bad",
  );
}

/** Few enough to read: all that break a rule, the heaviest of each part, and then the heaviest of all. */
export function mainLinks(links: readonly Link[]): Link[] {
  const parts = new Set(links.flatMap(({ from, to }) => [from, to]));
  const withTone = (tone: Tone): Link[] => links.filter(({ findings }) => toneOf(findings) === tone);
  const chosen = new Set(withTone("bad"));
  for (const part of parts) chosen.add(links.find(({ from, to }) => from === part || to === part) as Link);
  for (const link of links) if (chosen.size < Math.max(ALWAYS_READABLE, LINKS_PER_PART * parts.size)) chosen.add(link);
  for (const link of withTone("debt").slice(0, MAX_OLD_LINKS)) chosen.add(link);
  return links.filter((link) => chosen.has(link));
}
