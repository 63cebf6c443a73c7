import { resolve } from "node:path";
import type { Grouping } from "@lehre/engine";
import type {
  ArchitectureMap,
  BaselineUpdate,
  Diagnosis,
  Explanation,
  FixReport,
  ImportGraph,
  Installation,
  Route,
  Status,
  SweepReport,
  UnitCheck,
  Validation,
  Verdict,
} from "@lehre/schema";
import { oneOf } from "../errors.ts";
import type { FixOptions } from "../fix/fix.ts";
import { INSTALL_TARGETS, type InstallOptions, type InstallTarget } from "../install/targets.ts";
import { type ScopeDesk, scopeDesk } from "../lines/desk.ts";
import type { RuleDesk } from "../proposals/desk.ts";
import { checkWrite, type FileChange, type WriteOptions } from "../write/check.ts";
import { type BaselineOptions, baseline } from "./baseline.ts";
import { explainFile } from "./explain.ts";
import { findProject } from "./find.ts";
import { type GaugeOptions, gauge } from "./gauge.ts";
import type { OpenOptions } from "./location.ts";
import type { MapOptions } from "./map.ts";
import { close, type StatusOptions, status } from "./units.ts";
import { validate } from "./validate.ts";

/** Every call reads the ruleset and the tree afresh, so a project may be kept for as long as you like. */
export interface Project extends RuleDesk {
  readonly root: string;
  readonly scope: ScopeDesk;
  /** Judges changes as one write, and changes nothing but the cache. Paths are absolute or relative to the root. */
  checkWrite(changes: readonly FileChange[], options?: WriteOptions): Promise<Verdict>;
  gauge(options?: GaugeOptions): Promise<SweepReport>;
  validate(): Promise<Validation>;
  status(options?: StatusOptions): Promise<Status>;
  /** Checks a unit, and writes its marker if it passes. */
  close(unit: string): Promise<UnitCheck>;
  /** Records today's findings, so that only others fail. */
  baseline(options?: BaselineOptions): Promise<BaselineUpdate>;
  /** The unit and the rules that govern a file, which need not exist. */
  explain(path: string): Promise<Explanation>;
  /** The shortest chain of imports. Each end is a file, a folder, a pattern or a module's name. */
  why(from: string, to: string): Promise<Route>;
  graph(grouping?: Grouping): Promise<ImportGraph>;
  /** Has an agent fix a rule's findings, or a counterexample named by its id or file, on a new branch. */
  fix(target: string, options: FixOptions): Promise<FixReport>;
  /** All that `lehre map` shows. */
  map(options?: MapOptions): Promise<ArchitectureMap>;
  install(target: InstallTarget, options?: InstallOptions): Promise<Installation>;
  uninstall(target: InstallTarget): Promise<Installation>;
  /** Runs each installed hook command with a probe event. */
  doctor(): Promise<Diagnosis>;
}

/** Opens the project that `directory` is in. A broken ruleset opens too, so that its repair can be judged. */
export async function openProject(directory: string, options: OpenOptions = {}): Promise<Project> {
  const location = await findProject(directory, options);
  const { root } = location;
  const desk = async (): Promise<RuleDesk> => (await import("../proposals/desk.ts")).ruleDesk(location);
  return {
    root,
    scope: scopeDesk(root),
    propose: async (...call) => (await desk()).propose(...call),
    proposals: async () => (await desk()).proposals(),
    review: async (...call) => (await desk()).review(...call),
    approve: async (...call) => (await desk()).approve(...call),
    reject: async (...call) => (await desk()).reject(...call),
    run: async (...call) => (await desk()).run(...call),
    test: async () => (await desk()).test(),
    checkWrite: async (changes, writeOptions) =>
      checkWrite(
        changes.map((change) => ({ ...change, path: resolve(root, change.path) })),
        { ...writeOptions, home: location },
      ),
    gauge: (gaugeOptions = {}) => gauge(location, gaugeOptions),
    validate: () => validate(location),
    status: (statusOptions = {}) => status(location, statusOptions),
    close: (unit) => close(location, unit),
    baseline: (baselineOptions = {}) => baseline(location, baselineOptions),
    explain: (path) => explainFile(location, path),
    why: async (from, to) => (await import("./graph.ts")).why(location, from, to),
    graph: async (grouping = {}) => (await import("./graph.ts")).graph(location, grouping),
    fix: async (target, fixOptions) => (await import("../fix/fix.ts")).fix(location, target, fixOptions),
    map: async (mapOptions = {}) => (await import("./map.ts")).architectureMap(location, mapOptions),
    install: async (target, installOptions = {}) =>
      (await import("../install/install.ts")).install(
        root,
        oneOf(INSTALL_TARGETS, target, "the target"),
        installOptions,
      ),
    uninstall: async (target) =>
      (await import("../install/install.ts")).uninstall(root, oneOf(INSTALL_TARGETS, target, "the target")),
    doctor: async () => (await import("../install/doctor.ts")).doctor(location),
  };
}
