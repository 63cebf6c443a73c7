import type { CheckKind, CheckOf, Unit } from "@lehre/schema";
import { forbidPath } from "./forbid-path.ts";
import { independence } from "./independence.ts";
import { jsImport } from "./js-import.ts";
import { judgement } from "./judgement.ts";
import type { Evaluator, EvaluatorFor } from "./kind.ts";
import { layers } from "./layers.ts";
import { linter } from "./linter.ts";
import { noCycles } from "./no-cycles.ts";
import { pythonConstruct } from "./python-construct.ts";
import { pythonImport } from "./python-import.ts";
import { requireLocation } from "./require-location.ts";
import { unitBoundaries } from "./unit-boundaries.ts";

const EVALUATORS: { readonly [Kind in CheckKind]: EvaluatorFor<Kind> } = {
  "forbid-path": forbidPath,
  "require-location": requireLocation,
  "python-import": pythonImport,
  "python-construct": pythonConstruct,
  "js-import": jsImport,
  layers,
  independence,
  "no-cycles": noCycles,
  "unit-boundaries": unitBoundaries,
  linter,
  judgement,
};

export function evaluatorFor<Kind extends CheckKind>(
  kind: Kind,
  check: CheckOf<Kind>,
  units: readonly Unit[],
): Evaluator {
  return EVALUATORS[kind](check, units);
}
