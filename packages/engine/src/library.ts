// The calls for other programs. They put values around the same functions that the hook and the command use.
import { type BaselineEntry, type Loaded, loadRuleset, RULESET_PATH, type Ruleset, requireLoaded } from "@lehre/schema";
import { markerPath } from "@lehre/units";
import type { SweepReport } from "./sweep/report.ts";
import { sweep } from "./sweep/sweep.ts";
import { changeOf, type FileChange } from "./tree/change.ts";
import { withChanges } from "./tree/overlay.ts";
import type { Tree } from "./tree/tree.ts";
import { judgeWrite, type Verdict } from "./write/decide.ts";

/** Reads a ruleset from its JSON text, or from the same data as an object. Throws a `LehreError` if it does not load. */
export function parseRuleset(source: string | object): Ruleset {
  const text = typeof source === "string" ? source : JSON.stringify(source, null, 2);
  return requireLoaded(loadRuleset(text), "the ruleset", RULESET_PATH).value;
}

/** Judges the whole tree, as `lehre gauge` does. It starts no program, so a `linter` rule is not evaluated. */
export function evaluate(ruleset: Ruleset, tree: Tree): Promise<SweepReport> {
  const runLinter = async () => [{ failure: "the engine runs no linter" }];
  return sweep({
    ruleset,
    tree,
    runLinter,
    baseline: [],
    unreadableDirectories: [],
    skippedFolders: [],
    pathPrefix: "",
  });
}

/** Judges changes to the tree as one write, as the hook does. */
export async function decideWrite(ruleset: Ruleset, tree: Tree, fileChanges: readonly FileChange[]): Promise<Verdict> {
  const files = new Set(await tree.files());
  const changes = fileChanges.map((change) => changeOf(change, files.has(change.path)));
  const baseline = async (): Promise<Loaded<BaselineEntry[]>> => ({ status: "loaded", value: [], text: "" });
  return judgeWrite({
    changes,
    ruleset: { status: "loaded", value: ruleset, text: "" },
    locks: [],
    validatedUnits: new Set(ruleset.units.filter((unit) => files.has(markerPath(unit))).map(({ id }) => id)),
    before: tree,
    after: withChanges(tree, changes),
    committed: tree,
    bases: async () => [tree],
    baseline,
    committedBaseline: baseline,
    loadRuleset: async (content) => loadRuleset(content),
    committedRuleset: async () => undefined,
    unswept: async () => new Set(),
  });
}
