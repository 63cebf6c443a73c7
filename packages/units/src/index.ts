export type { UnitState } from "./order.ts";
export { dependenciesOf, markerPath, unitOwner, unitState } from "./order.ts";
export { questionsFor, type SeamBreach, seamOf } from "./seam.ts";
