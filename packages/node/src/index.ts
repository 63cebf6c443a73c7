export type { Finding, Status, SweepReport, UnitCheck, Validation, Verdict } from "@lehre/schema";
export { LehreError } from "./errors.ts";
export type { GaugeOptions } from "./project/gauge.ts";
export { initProject } from "./project/init.ts";
export type { OpenOptions } from "./project/location.ts";
export { openProject, type Project } from "./project/open.ts";
export type { StatusOptions } from "./project/units.ts";
export type { FileChange, WriteOptions } from "./write/check.ts";
