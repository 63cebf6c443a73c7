export type { Grouping } from "@lehre/engine";
export type {
  Approval,
  ArchitectureMap,
  BaselineUpdate,
  Diagnosis,
  Explanation,
  Finding,
  FixReport,
  Hop,
  ImportGraph,
  Installation,
  LineStatus,
  Migration,
  ProbeReport,
  Problem,
  Proposal,
  ProposalReport,
  Route,
  RunReport,
  ScopeReport,
  Severity,
  Status,
  SweepReport,
  TestReport,
  UnitCheck,
  Validation,
  Verdict,
} from "@lehre/schema";
export { CLAIM_CHOICES, DELIVERABLES, METHODS, PHASES } from "@lehre/scope";
export { LehreError } from "./errors.ts";
export { writeAtomically } from "./files/write.ts";
export type { FixOptions } from "./fix/fix.ts";
export { fetchBase } from "./git/base.ts";
export type { InstallOptions } from "./install/targets.ts";
export { INSTALL_TARGETS, type InstallTarget } from "./install/targets.ts";
export type { ScopeDesk } from "./lines/desk.ts";
export type { Amendment, ClaimOptions, LineOptions, Variants } from "./lines/options.ts";
export { migrateImportLinter } from "./migrate/migrate.ts";
export { probe } from "./probe/index.ts";
export type { AppOptions, ProbeOptions } from "./probe/options.ts";
export type { BaselineOptions } from "./project/baseline.ts";
export type { GaugeOptions } from "./project/gauge.ts";
export { initProject } from "./project/init.ts";
export type { OpenOptions } from "./project/location.ts";
export type { MapOptions } from "./project/map.ts";
export { openProject, type Project } from "./project/open.ts";
export type { StatusOptions } from "./project/units.ts";
export type { ApproveOptions } from "./proposals/approve.ts";
export type { ProposeOptions, ReviewOptions, RuleFile } from "./proposals/propose.ts";
export type { RunOptions } from "./proposals/run.ts";
export type { FileChange, WriteOptions } from "./write/check.ts";
