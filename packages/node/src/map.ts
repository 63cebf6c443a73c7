import { basename } from "node:path";
import { mapOf, type RulesMap, statusOf } from "@lehre/engine/internal";
import { savedCounterexamples } from "@lehre/probe";
import type { Proposal } from "@lehre/proposals";
import { isRecord, LehreError, type Ruleset } from "@lehre/schema";
import type { LineStatus } from "@lehre/scope";
import type { UnitState } from "@lehre/units";
import {
  type Location,
  openLines,
  projectAt,
  readProposals,
  requireBaseline,
  validatedUnits,
  withDiskTree,
} from "@lehre/workspace";

export interface ArchitectureMap extends RulesMap {
  readonly name: string;
  readonly mode: Ruleset["mode"];
  readonly intent: string | null;
  readonly units: readonly UnitState[];
  /** What is waiting, open or saved. */
  readonly proposals: readonly Proposal[];
  readonly lines: readonly LineStatus[];
  readonly counterexamples: readonly {
    readonly id: string;
    readonly rule: string;
    readonly text: string;
    readonly steps: number;
  }[];
}

export interface MapOptions {
  /** Run the ruleset's linters too. By default a look at a project starts none of its commands. */
  readonly linters?: boolean;
}

/** Only the ruleset has to be sound. Any other file that is damaged is something to show. */
export async function architectureMap(location: Location, { linters = false }: MapOptions): Promise<ArchitectureMap> {
  const { root } = location;
  const damage: string[] = [];
  async function orNone<Item>(read: () => Item[] | Promise<Item[]>): Promise<Item[]> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof LehreError)) throw error;
      damage.push(error.message);
      return [];
    }
  }

  return withDiskTree(root, {}, async (tree) => {
    const project = await projectAt(location, tree, { baseline: false, linters });
    const { ruleset } = project;
    const { graph, rules, not_evaluated } = await mapOf({
      ...project,
      baseline: await orNone(() => requireBaseline(root)),
    });
    return {
      name: basename(root),
      mode: ruleset.mode,
      intent: ruleset.intent ?? null,
      graph,
      rules,
      units: statusOf(ruleset, validatedUnits(root, ruleset.units)).units,
      proposals: (await orNone(() => readProposals(root))).filter(({ status }) => status === "proposed"),
      lines: await orNone(() => openLines(root)),
      counterexamples: [...savedCounterexamples(root)].map(([id, { rule, steps }]) => ({
        id,
        rule: isRecord(rule) ? String(rule.id) : "",
        text: isRecord(rule) ? String(rule.text) : "This file cannot be read.",
        steps: Array.isArray(steps) ? steps.length : 0,
      })),
      not_evaluated: [...not_evaluated, ...damage],
    };
  });
}
