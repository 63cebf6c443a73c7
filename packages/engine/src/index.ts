export { type Finding, type Language, LehreError, type Ruleset } from "@lehre/schema";
export { decideWrite, evaluate, parseRuleset } from "./library.ts";
export type { SweepReport } from "./sweep/report.ts";
export type { FileChange } from "./tree/change.ts";
export { memoryTree } from "./tree/memory.ts";
export type { Tree } from "./tree/tree.ts";
export type { Verdict } from "./write/decide.ts";
