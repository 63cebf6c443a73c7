import { basename } from "node:path";
import { mapOf, statusOf } from "@lehre/engine";
import { type ArchitectureMap, isRecord } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import { openLines } from "../lines/folder.ts";
import { savedCounterexamples } from "../probe/counterexamples.ts";
import { readProposals } from "../proposals/office.ts";
import { withDiskTree } from "../trees/disk.ts";
import { requireBaseline } from "./documents.ts";
import type { Location } from "./location.ts";
import { validatedUnits } from "./markers.ts";
import { subjectAt } from "./subject.ts";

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
    const subject = await subjectAt(location, tree, { baseline: false, linters });
    const { ruleset } = subject;
    const { graph, rules, not_evaluated } = await mapOf({
      ...subject,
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
