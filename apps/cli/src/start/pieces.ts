import { renameSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { Script } from "node:vm";
import {
  compileWasmAtOnce,
  skipWasmOptimiser,
  tuneForLongRun,
  tuneForManyFiles,
  tuneForParsing,
  withDefaultFlags,
} from "./flags.ts";
import { borrowFile } from "./read.ts";

/** A file of the bundle, as V8 has compiled it. */
interface Piece {
  readonly script: Script;
  readonly cacheFile: string;
  /** The kinds of work whose code is in the cache. */
  readonly cached: ReadonlySet<string>;
  readonly ran: Set<string>;
}

// A word on the command line can be anything, and each new one would be written down.
const MAX_KINDS = 200;
const MAX_BUSY_MICROSECONDS = 1_000_000;
const loaded = new Map<string, unknown>();
const pieces: Piece[] = [];

/** A `require` for the files beside this one that keeps V8's compiled code from one run to the next. */
export function loadPiece(id: string): unknown {
  const known = loaded.get(id);
  if (known) return known;
  const exports = withDefaultFlags(() => (id.startsWith("./") ? runPiece(id) : require(id)));
  loaded.set(id, exports);
  if (id === "./web-tree-sitter.cjs" || id === "./python-parser.cjs") skipWasmOptimiser();
  if (id === "./python-parser.cjs") compileWasmAtOnce();
  // With git comes a listing of the tree. Tuning waits for the next large load, so that it does not delay git's start.
  if (loaded.has("child_process") && (id.startsWith("./") || id === "node:zlib")) tuneForManyFiles();
  if (id === "./python-parser.cjs" || id === "./script.cjs") tuneForParsing();
  if (id === "./undici.cjs") tuneForLongRun();
  return exports;
}

function runPiece(id: string): object {
  const filename = __dirname + sep + id.slice(2);
  const source = borrowFile(filename).toString("latin1");
  // V8 checks only the length of a source against its cached code. The hash on the first line does the rest.
  const hash = source.slice(2, source.indexOf("\n"));
  const cacheFile = `${filename}.${hash}-${process.version}-${process.arch}${id === "./write.cjs" ? sortOfWrite() : ""}.v8`;
  const cache = readOptional(cacheFile);
  const codeStart = (cache?.indexOf(0) ?? 0) + 1;
  const script = new Script(source, { filename, cachedData: cache?.subarray(codeStart) });
  const cached = new Set(
    script.cachedDataRejected
      ? []
      : cache
          ?.toString("latin1", 0, codeStart - 1)
          .trimEnd()
          .split(" "),
  );
  const ran = new Set<string>();
  pieces.push({ script, cacheFile, cached, ran });

  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, loadPiece, filename, __dirname, {
    ran: (name: string) => ran.add(name),
    get url(): string {
      // Node's conversion is slow to start, and a plain POSIX path needs none.
      if (/^\/[\w./@+-]*$/.test(filename)) return `file://${filename}`;
      return (loadPiece("node:url") as typeof import("node:url")).pathToFileURL(filename).href;
    },
  });
  return module.exports;
}

/** V8 loads a cache whole, so a light write must not share one with a heavy write. What has run so far tells which it is. */
function sortOfWrite(): string {
  const hasRun = (name: string): boolean => pieces.some(({ ran }) => ran.has(name));
  if (hasRun("search")) return "-tree";
  return hasRun("forecast") ? "-source" : "-other";
}

/** Call this last. V8 keeps a function only once it has run, so the cache grows with each new kind of work. */
export function saveCompiledCode(kindOfCall: string): void {
  try {
    for (const { script, cacheFile, cached, ran } of pieces) {
      // The first call of a kind often fills a cache, and so runs other code than the second.
      const kinds = new Set([...cached, ...ran, kindOfCall, ...(cached.has(kindOfCall) ? [`${kindOfCall}+`] : [])]);
      if (kinds.size === cached.size || cached.size > MAX_KINDS) continue;
      // In a long run V8 drops the code of functions that have rested, and the cache would lose it for every later call.
      if (process.cpuUsage().user > MAX_BUSY_MICROSECONDS) return;
      const temporary = `${cacheFile}.${process.pid}.v8`;
      // Opened first, so that a read-only installation fails before the work is done.
      writeFileSync(temporary, headerOf(kinds));
      const code = withDefaultFlags(() => script.createCachedData());
      writeFileSync(temporary, code, { flag: "a" });
      renameSync(temporary, cacheFile);
    }
  } catch {
    // It only starts a little slower next time.
  }
}

/** V8 makes a copy of code that does not start on a multiple of eight bytes. */
function headerOf(kinds: Iterable<string>): string {
  const text = [...kinds].join(" ");
  return `${text.padEnd(text.length | 7)}\0`;
}

function readOptional(file: string): Buffer | undefined {
  try {
    return borrowFile(file);
  } catch {
    return undefined;
  }
}
