import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { skipWasmOptimiser, withDefaultFlags } from "./flags.ts";

// V8 checks only the length of a source against its cached code. So only a chunk that is named after its
// content gets a cache, or an upgrade could run the code of the version before.
const NAMED_BY_HASH = /-[A-Z\d]{8}\.cjs$/;

// Stands in for `import.meta`. The chunks use it only to find the files beside them.
const importMeta = {
  get url(): string {
    return pathToFileURL(__filename).href;
  },
};
const loaded = new Map<string, unknown>();
const uncached: { file: string; script: Script }[] = [];

/** A `require` for the files beside this one that keeps V8's compiled code from one run to the next. */
export function loadChunk(id: string): unknown {
  const known = loaded.get(id);
  if (known) return known;
  const chunk = withDefaultFlags(() => (id.startsWith("./") ? runChunk(id) : require(id)));
  loaded.set(id, chunk);
  if (id.startsWith("./tree-sitter")) skipWasmOptimiser();
  return chunk;
}

function runChunk(id: string): object {
  const filename = __dirname + sep + id.slice(2);
  const file = NAMED_BY_HASH.test(id) ? `${filename}.${process.version}-${process.arch}.v8` : undefined;
  const cachedData = file === undefined ? undefined : readOptional(file);
  const source = `(function (module, require, __filename, __dirname, __meta) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (file !== undefined && (!cachedData || script.cachedDataRejected)) uncached.push({ file, script });

  const chunk = { exports: {} };
  script.runInThisContext()(chunk, loadChunk, filename, __dirname, importMeta);
  return chunk.exports;
}

/** Call this last: the code of a function is kept only once it has run. */
export function saveCompiledCode(): void {
  try {
    for (const { file, script } of uncached) {
      const temporary = `${file}.${process.pid}.v8`;
      // Opened first, so that a read-only installation fails before the work is done.
      writeFileSync(temporary, "");
      writeFileSync(
        temporary,
        withDefaultFlags(() => script.createCachedData()),
      );
      renameSync(temporary, file);
    }
  } catch {
    // It only starts a little slower next time.
  }
}

function readOptional(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
