import type { Finding } from "@lehre/schema";
import type { Tree } from "../tree/tree.ts";
import { type Found, withExcerpts } from "./findings.ts";
import { oneForEachKnot } from "./knot-findings.ts";

/** The last step for findings, after every comparison: one for each knot, in order, with their source lines. */
export function presented(findings: readonly Found[], tree: Tree, changed: Iterable<string> = []): Promise<Finding[]> {
  return withExcerpts(oneForEachKnot(findings, new Set(changed)), tree);
}
