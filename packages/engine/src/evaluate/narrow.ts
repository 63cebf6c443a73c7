import { reachedFrom } from "../graph/edges.ts";
import type { Evaluation } from "./evaluate.ts";
import type { Found } from "./findings.ts";

/** What was found in the whole tree, cut down to what some files take part in or depend on. */
export function narrowed(evaluation: Evaluation, asked: ReadonlySet<string>): Evaluation {
  const { findings, gaps, suppressions, graphs } = evaluation;
  // A file's findings stay together, as the baseline counts them together.
  const involved = new Set(
    findings
      .filter((finding) => filesOf(finding).some((path) => asked.has(path ?? "")))
      .map(({ rule_id, path }) => `${rule_id} ${path}`),
  );
  const reached = new Map(gaps.length > 0 ? [...graphs].map(([id, graph]) => [id, reachedFrom(graph, asked)]) : []);
  return {
    graphs,
    findings: findings.filter(({ rule_id, path }) => involved.has(`${rule_id} ${path}`)),
    gaps: gaps.filter(
      ({ path, isConfig, rules }) => asked.has(path) || isConfig || rules.some(({ id }) => reached.get(id)?.has(path)),
    ),
    suppressions: suppressions.filter(({ path }) => asked.has(path)),
  };
}

/** The files whose imports make up a finding. */
export function filesOf({ path, chain, knot, files }: Found): readonly (string | null)[] {
  return files ?? knot?.link.edges.map(({ from }) => from) ?? chain?.map((hop) => hop.path) ?? [path];
}
