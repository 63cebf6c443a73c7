import { groupBy } from "@lehre/schema";
import { type Found, placeOf } from "../evaluate/findings.ts";
import { IMPORTS, type Tree } from "../tree/tree.ts";

/** Makes one finding of those whose chains go through the same import of a written file, and puts it on that import. */
export async function oneForEachImport(
  findings: readonly Found[],
  written: readonly string[],
  tree: Tree,
): Promise<Found[]> {
  const hopOf = ({ path, chain, knot }: Found) =>
    knot || written.includes(path ?? "") ? undefined : chain?.find((hop) => written.includes(hop.path));
  const groups = groupBy(findings, (finding) => {
    const hop = hopOf(finding);
    return hop ? `${finding.rule_id} ${hop.line} ${hop.path}` : finding;
  });
  const merged: Found[] = [];
  for (const [first, ...more] of groups.values()) {
    const hop = first && more.length > 0 && hopOf(first);
    if (first && !hop) merged.push(first);
    if (!first || !hop) continue;
    const facts = (await tree.facts([hop.path], IMPORTS)).get(hop.path);
    const span = facts?.status === "read" ? facts.imports.find(({ span }) => span.line === hop.line)?.span : undefined;
    merged.push({
      ...first,
      ...placeOf(hop.path, span),
      detail: `this import breaks the rule along ${more.length + 1} chains, of which this is one`,
      subjects: [...new Set([first, ...more].flatMap(({ subjects }) => subjects))],
      excerpt: null,
    });
  }
  return merged;
}
