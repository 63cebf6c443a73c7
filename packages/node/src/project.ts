import { resolve } from "node:path";
import type {
  BaselineUpdate,
  Briefing,
  Explanation,
  FileChange,
  Grouping,
  ImportGraph,
  Route,
  Status,
  SweepReport,
  UnitCheck,
  Verdict,
} from "@lehre/engine/internal";
import { type FixOptions, type FixReport, fix } from "@lehre/probe";
import { oneOf } from "@lehre/schema";
import {
  type BaselineOptions,
  baseline,
  briefing,
  checkWrite,
  close,
  type Diagnosis,
  doctor,
  explainFile,
  findProject,
  type GaugeOptions,
  gauge,
  graph,
  INSTALL_TARGETS,
  type Installation,
  type InstallOptions,
  type InstallTarget,
  install,
  type OpenOptions,
  realDirectory,
  type ScopeCommands,
  type StatusOptions,
  scopeCommands,
  status,
  uninstall,
  type Validation,
  validate,
  type WriteOptions,
  why,
} from "@lehre/workspace";
import { type ArchitectureMap, architectureMap, type MapOptions } from "./map.ts";
import { type RuleCommands, ruleCommands } from "./rules.ts";

/** Every call reads the ruleset and the tree afresh, so a project may be kept for as long as you like. */
export interface Project extends RuleCommands {
  readonly root: string;
  readonly scope: ScopeCommands;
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
  /** The blocking rules, the units and the open lines of work: what an agent is told at its start. */
  briefing(): Promise<Briefing>;
  /** The shortest chain of imports. Each end is a file, a folder, a pattern or a module's name. */
  why(from: string, to: string): Promise<Route>;
  graph(grouping?: Grouping): Promise<ImportGraph>;
  /** Has an agent fix a rule's findings, or a counterexample named by its id or file, on a new branch. */
  fix(target: string, options: FixOptions): Promise<FixReport>;
  /** All that `lehre map` shows. */
  map(options?: MapOptions): Promise<ArchitectureMap>;
  install(target: InstallTarget, options?: InstallOptions): Promise<Installation>;
  uninstall(target: InstallTarget): Promise<Installation>;
  /** Runs each installed hook command with a probe event, as an agent would that is started in the opened folder. */
  doctor(): Promise<Diagnosis>;
}

/** Opens the project that `directory` is in. A broken ruleset opens too, so that its repair can be judged. */
export async function openProject(directory: string, options: OpenOptions = {}): Promise<Project> {
  const location = await findProject(directory, options);
  const { root } = location;
  const start = realDirectory(directory);
  return {
    root,
    scope: scopeCommands(root),
    ...ruleCommands(location),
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
    briefing: () => briefing(location),
    why: async (from, to) => why(location, from, to),
    graph: async (grouping = {}) => graph(location, grouping),
    fix: async (target, fixOptions) => fix(location, target, fixOptions),
    map: async (mapOptions = {}) => architectureMap(location, mapOptions),
    install: async (target, installOptions = {}) =>
      install(root, oneOf(INSTALL_TARGETS, target, "the target"), installOptions),
    uninstall: async (target) => uninstall(root, oneOf(INSTALL_TARGETS, target, "the target")),
    doctor: async () => doctor(location, start),
  };
}
