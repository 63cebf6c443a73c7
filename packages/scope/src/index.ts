export { checkLine, closingProblems, missingEvaluation, problemsUnder } from "./check.ts";
export { CLAIM_CHOICES, draftClaim, ledgerOf } from "./claims.ts";
export { variantFaults } from "./deliverable.ts";
export { CLAIMS_FILE, CLOSED_FILE, isClosed, type Line, problemIn, resultsIn, STATE_FILE, stateOf } from "./line.ts";
export { type Breach, breachesOf, type Lock, lockOf } from "./lock.ts";
export type { LineProblem, LineStatus, ScopeReport } from "./results.ts";
export { DELIVERABLES, isSlug, METHODS, NEWEST_RULES, PHASES, type State } from "./state.ts";
export { lineStatus } from "./status.ts";
