import type { SuppressionFact } from "./facts.ts";

const DIRECTIVE = /(?:#|\/\/)[ \t]*lehre:[ \t]*allow\b/;

/** Reads `lehre: allow RULE, RULE -- reason` from a line comment. It may follow another tool's directive. */
export function readDirective(comment: string): Pick<SuppressionFact, "rules" | "reason"> | undefined {
  const found = DIRECTIVE.exec(comment);
  if (!found) return undefined;
  // Editors turn two hyphens into a dash.
  const [names = "", ...reason] = comment.slice(found.index + found[0].length).split(/--|—|–/);
  return { rules: [...new Set(names.split(/[\s,]+/).filter((name) => name !== ""))], reason: reason.join("--").trim() };
}
