export type { LinterRun } from "./checks/linter.ts";
export type { RunLinter } from "./linting.ts";
export { starterRuleset } from "./starter.ts";
export { type Sweep, sweep } from "./sweep.ts";
export type { Tree } from "./tree.ts";
export { type Build, checkUnit, requireValidated, statusOf } from "./unit-check.ts";
export { rulesetWarnings } from "./validate/warnings.ts";
export type { Change } from "./write/change.ts";
export { decideWrite, verdictOf, type Write } from "./write/decide.ts";
