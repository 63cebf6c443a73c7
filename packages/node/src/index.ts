export type { Grouping } from "@lehre/engine";
export type {
  BaselineUpdate,
  Diagnosis,
  Explanation,
  Finding,
  Hop,
  ImportGraph,
  Installation,
  Migration,
  Route,
  Status,
  SweepReport,
  UnitCheck,
  Validation,
  Verdict,
} from "@lehre/schema";
export { LehreError } from "./errors.ts";
export { fetchBase } from "./git/base.ts";
export type { InstallOptions } from "./install/targets.ts";
export { INSTALL_TARGETS, type InstallTarget } from "./install/targets.ts";
export { migrateImportLinter } from "./migrate/migrate.ts";
export type { BaselineOptions } from "./project/baseline.ts";
export type { GaugeOptions } from "./project/gauge.ts";
export { initProject } from "./project/init.ts";
export type { OpenOptions } from "./project/location.ts";
export { openProject, type Project } from "./project/open.ts";
export type { StatusOptions } from "./project/units.ts";
export type { FileChange, WriteOptions } from "./write/check.ts";
