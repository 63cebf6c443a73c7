import { updateBaseline } from "../../packages/engine/src/baseline/update.ts";
import { sweep } from "../../packages/engine/src/sweep/sweep.ts";
import { decideWrite } from "../../packages/engine/src/write/decide.ts";
import { scriptReader } from "../../packages/js-wasm/src/index.ts";
import { pythonReader } from "../../packages/python-wasm/src/index.ts";
import { isScriptPath, loadRuleset } from "../../packages/schema/src/index.ts";
import { ruleset } from "./rules.ts";

const readScript = scriptReader();
const readPython = pythonReader({ outlined: true });

// As on the disk, a file that a write leaves alone has the very same facts on both sides.
const known = new Map();

function factsOf(path, text) {
  const key = `${path}\0${text}`;
  if (!known.has(key)) known.set(key, (isScriptPath(path) ? readScript : readPython)(Buffer.from(text), path));
  return known.get(key);
}

export function memoryTree(files) {
  return {
    files: async () => Object.keys(files).sort(),
    facts: async (paths) => {
      const facts = new Map();
      for (const path of paths) if (path in files) facts.set(path, await factsOf(path, files[path]));
      return facts;
    },
    lines: async (path) => files[path]?.split("\n") ?? [],
  };
}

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
  return decideWrite({
    changes: Object.entries(writes).map(([path, content]) => ({
      path,
      existed: path in files,
      ...(content === null ? { kind: "delete" } : { kind: "write", content: Buffer.from(content) }),
    })),
    ruleset: loaded(fields),
    locks: [],
    validatedUnits: new Set(),
    before: memoryTree(files),
    after: memoryTree(afterWrites(files, writes)),
    committed: memoryTree({}),
    baseline: async () => ({ status: "loaded", value: [] }),
    loadRuleset: async (content) => loadRuleset(content),
    committedBaseline: async () => ({ status: "loaded", value: [] }),
    committedRuleset: async () => undefined,
    unswept: async () => new Set(),
    ...more,
  });
}
