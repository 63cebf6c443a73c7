import { updateBaseline } from "../../packages/engine/src/baseline/update.ts";
import { sweep } from "../../packages/engine/src/sweep/sweep.ts";
import { changeOf } from "../../packages/engine/src/tree/change.ts";
import { memoryTree as treeOf } from "../../packages/engine/src/tree/memory.ts";
import { withChanges } from "../../packages/engine/src/tree/overlay.ts";
import { judgeWrite } from "../../packages/engine/src/write/decide.ts";
import { loadRuleset } from "../../packages/schema/src/index.ts";
import { LANGUAGES } from "../../packages/workspace/src/languages.ts";
import { ruleset } from "./rules.ts";

// Property tests read the same few files thousands of times.
const known = new Map();
function once({ path, content }, asked, answer) {
  const key = `${[...asked]}\0${path}\0${Buffer.from(content).toString("latin1")}`;
  if (!known.has(key)) known.set(key, answer());
  return known.get(key);
}
const languages = LANGUAGES.map((language) => ({
  ...language,
  read: (file, wanted) => once(file, wanted, () => language.read(file, wanted)),
  match: (file, rules) => once(file, rules, () => language.match(file, rules)),
}));

export const memoryTree = (files) => treeOf(files, languages);

export function loaded(fields) {
  const result = loadRuleset(JSON.stringify(ruleset(fields)));
  if (result.status !== "loaded") throw new Error(JSON.stringify(result.problems));
  return result;
}

function subjectOf(fields, files) {
  return {
    ruleset: loaded(fields).value,
    tree: memoryTree(files),
    baseline: [],
    runLinter: async () => [],
    unreadableDirectories: [],
  };
}

export function sweepOf(fields, files, more = {}) {
  return sweep({ ...subjectOf(fields, files), skippedFolders: [], pathPrefix: "", ...more });
}

export async function baselineOf(fields, files) {
  return (await updateBaseline(subjectOf(fields, files), false, new Map())).entries;
}

/** The violations of one check, as `path:line subjects`. */
export async function breaches(check, files, fields = {}) {
  const { violations } = await sweepOf({ check, ...fields }, files);
  return violations.map(({ path, line, subjects }) => `${path}${line ? `:${line}` : ""} ${subjects.join(" ")}`);
}

/** `writes` maps a path to its new content, or to null. */
export function afterWrites(files, writes) {
  return Object.fromEntries(Object.entries({ ...files, ...writes }).filter(([, content]) => content !== null));
}

export function verdictOn(fields, files, writes, more = {}) {
  const changes = Object.entries(writes).map(([path, content]) => changeOf({ path, content }, path in files));
  const before = memoryTree(files);
  return judgeWrite({
    changes,
    ruleset: loaded(fields),
    locks: [],
    validatedUnits: new Set(),
    before,
    after: withChanges(before, changes),
    committed: memoryTree({}),
    bases: async () => [before],
    baseline: async () => ({ status: "loaded", value: [] }),
    loadRuleset: async (content) => loadRuleset(content),
    committedBaseline: async () => ({ status: "loaded", value: [] }),
    committedRuleset: async () => undefined,
    unswept: async () => new Set(),
    ...more,
  });
}
