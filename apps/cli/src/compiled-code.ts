// Compiling the bundle would take longer than most writes take to judge, so V8's compiled code is kept between runs.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

export interface Bundle<Exports> {
  readonly exports: Exports;
  /** Call this last. V8 keeps a function only once it has run, so the cache grows with each new kind of work. */
  saveCode(kindOfCall: string): void;
}

// A word on the command line can be anything, and each new one would be written down.
const MAX_KINDS = 200;
const MAX_BUSY_MICROSECONDS = 1_000_000;

/** Loads a bundle that is beside this file. `onModule` hears of each of its modules that is imported on demand. */
export function loadBundle<Exports>(name: string, onModule: (name: string) => void): Bundle<Exports> {
  const filename = join(__dirname, name);
  const source = readFileSync(filename, "latin1");
  // V8 checks only the length of a source against its cached code. The hash on the first line does the rest.
  const cacheFile = `${filename}.${source.slice(2, source.indexOf("\n"))}-${process.version}-${process.arch}.v8`;
  const cache = readOptional(cacheFile);
  const headerEnd = cache?.indexOf(0) ?? 0;
  const script = new Script(source, { filename, cachedData: cache?.subarray(headerEnd + 1) });
  const cached = new Set(script.cachedDataRejected ? [] : cache?.toString("latin1", 0, headerEnd).split(" "));
  const kinds = new Set(cached);

  const module = { exports: {} as Exports };
  script.runInThisContext()(module, module.exports, require, filename, __dirname, (moduleName: string) => {
    kinds.add(moduleName);
    onModule(moduleName);
  });

  function saveCode(kindOfCall: string): void {
    // The first call of a kind often fills a cache, and so runs other code than the second.
    kinds.add(cached.has(kindOfCall) ? `${kindOfCall}+` : kindOfCall);
    // In a long run V8 drops the code of functions that have rested, and the cache would lose it for every later call.
    if (kinds.size === cached.size || cached.size > MAX_KINDS || process.cpuUsage().user > MAX_BUSY_MICROSECONDS)
      return;
    const temporary = `${cacheFile}.${process.pid}.v8`;
    try {
      // Opened first, so that a read-only installation fails before the work is done.
      writeFileSync(temporary, `${[...kinds].join(" ")}\0`);
      writeFileSync(temporary, script.createCachedData(), { flag: "a" });
      renameSync(temporary, cacheFile);
    } catch {
      // It only starts a little slower next time.
    }
  }
  return { exports: module.exports, saveCode };
}

function readOptional(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
