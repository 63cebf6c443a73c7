import { type EdgeOptions, isSourcePath, moduleReached, type Unit } from "@lehre/schema";
import { type SeamBreach, seamOf, unitOwner } from "@lehre/units";
import { nameOf } from "../graph/edges.ts";
import type { Evaluator } from "./kind.ts";

/** Also the seam check of `lehre close`, which has no options. */
export function unitBoundaries(edges: EdgeOptions | undefined, units: readonly Unit[]): Evaluator {
  const ownerOf = unitOwner(units);
  const seams = new Map<Unit, ReturnType<typeof seamOf>>();
  return {
    needs: "imports",
    demand: "a unit imports only the units that it depends on, and nothing that it must not know",
    scope: (path) => ownerOf(path) !== undefined,
    reads: isSourcePath,
    edges,
    judge(imports, path) {
      const unit = ownerOf(path);
      if (!unit) return [];
      const breachesOf = seams.get(unit) ?? seamOf(unit, units);
      seams.set(unit, breachesOf);
      const describe = ({ module, owner }: SeamBreach): string =>
        owner === undefined
          ? `unit ${unit.id} must not know \`${module}\``
          : `\`${module}\` is in unit ${owner}, which ${unit.id} does not depend on`;
      return imports.flatMap((statement) => {
        const breaches = breachesOf(statement);
        const [first] = breaches;
        if (!first) return [];
        const { span } = statement.fact;
        const reached = statement.targets.map(moduleReached).find(({ id }) => id === first.module);
        return {
          detail: breaches.map(describe).join("; "),
          next: "Remove the import, and let the caller pass in what this code needs.",
          subjects: breaches.map(({ module }) => module),
          span,
          chain: [{ path, line: span.line, imports: reached ? nameOf(reached) : first.module }],
        };
      });
    },
  };
}
