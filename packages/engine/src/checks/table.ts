import type { CheckKind, CheckOf } from "@lehre/schema";
import { forbidPath } from "./forbid-path.ts";
import { judgement } from "./judgement.ts";
import type { Evaluator, EvaluatorFor } from "./kind.ts";
import { linter } from "./linter.ts";
import { pythonConstruct } from "./python-construct.ts";
import { pythonImport } from "./python-import.ts";
import { requireLocation } from "./require-location.ts";

const EVALUATORS: { readonly [Kind in CheckKind]: EvaluatorFor<Kind> } = {
  "forbid-path": forbidPath,
  "require-location": requireLocation,
  "python-import": pythonImport,
  "python-construct": pythonConstruct,
  linter,
  judgement,
};

export function evaluatorFor<Kind extends CheckKind>(kind: Kind, check: CheckOf<Kind>): Evaluator {
  return EVALUATORS[kind](check);
}
