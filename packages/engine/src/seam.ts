import { isPythonPath, type Unit } from "@lehre/schema";
import { type SeamBreach, seamOf, unitOwner } from "@lehre/units";
import type { ActiveRule } from "./policy.ts";

/** A unit's seam as a rule, so that the one evaluator judges it. */
export function seamRule(unit: Unit, units: readonly Unit[]): ActiveRule {
  const ownerOf = unitOwner(units);
  const breachesOf = seamOf(unit, units);
  const describe = ({ module, owner }: SeamBreach): string =>
    owner === undefined
      ? `unit ${unit.id} must not know \`${module}\``
      : `\`${module}\` is in unit ${owner}, which ${unit.id} does not depend on`;

  return {
    id: "lehre/seam",
    severity: "blocking",
    rationale: "A unit that reaches past its dependencies cannot be understood, tested or replaced on its own.",
    covers: (path) => isPythonPath(path) && ownerOf(path) === unit,
    evaluator: {
      needs: "imports",
      demand: `unit ${unit.id} imports only the units that it depends on, and nothing that it must not know`,
      judge: (imports) =>
        imports.flatMap((statement) => {
          const breaches = breachesOf(statement);
          if (breaches.length === 0) return [];
          return {
            detail: breaches.map(describe).join("; "),
            next: "Remove the import, and let the caller pass in what this code needs.",
            subjects: breaches.map(({ module }) => module),
            span: statement.fact.span,
          };
        }),
    },
  };
}
