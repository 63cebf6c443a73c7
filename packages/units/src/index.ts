export type { UnitState } from "./order.ts";
export { dependenciesOf, markerPath, unitOwner, unitState } from "./order.ts";
export { isModulePattern, questionsFor, type SeamBreach, seamOf } from "./seam.ts";
