import { joinPath } from "@lehre/schema";
import { packageNameOf, SCRIPT_EXTENSION } from "../names.ts";

const SOURCES_OF: Readonly<Record<string, readonly string[]>> = {
  js: ["ts", "tsx"],
  jsx: ["tsx", "ts"],
  mjs: ["mts"],
  cjs: ["cts"],
};

// TypeScript adds only the first two of each language by itself. Bundlers add the others.
const OF_TYPESCRIPT = [".ts", ".tsx", ".js", ".jsx", ".d.ts", ".mts", ".cts", ".mjs", ".cjs", ".json", ".vue"];
const OF_JAVASCRIPT = [".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".d.ts", ".mts", ".cts", ".json", ".vue"];

/** How an importer completes a path. */
export interface Completion {
  /** Where a file exists in both languages, each prefers its own. */
  readonly isJavaScript: boolean;
  /** Such as `.ios`, tried before each extension. */
  readonly suffixes: readonly string[];
}

/** The files that a path can mean if it is no folder, best first. */
export function filesAt(path: string, { isJavaScript, suffixes }: Completion): string[] {
  const [, stem = path, written = ""] = /^(.*)\.([^./]+)$/s.exec(path) ?? [];
  const kinds = Object.hasOwn(SOURCES_OF, written) ? (SOURCES_OF[written] ?? []) : [];
  const own = written === "" ? [] : [written];
  const replaced = [
    ...(isJavaScript ? [...own, ...kinds] : [...kinds, ...own]),
    ...(written === "js" ? ["jsx"] : []),
    ...kinds.slice(0, 1).map((kind) => `d.${kind}`),
  ];
  return [
    ...replaced.flatMap((extension) => suffixes.map((suffix) => `${stem}${suffix}.${extension}`)),
    ...(isJavaScript ? OF_JAVASCRIPT : OF_TYPESCRIPT).flatMap((extension) =>
      suffixes.map((suffix) => path + suffix + extension),
    ),
    path,
  ];
}

/** Where the source of a package's build output is likely to be. Both are from the package's folder. */
export function sourcesOfOutput(output: string, outDir: string | undefined, rootDirs: readonly string[]): string[] {
  const built =
    outDir && output.startsWith(`${outDir}/`) ? outDir : /^(?:dist|build|lib|out|esm|cjs|es)(?=\/)/.exec(output)?.[0];
  if (built === undefined) return [];
  const rest = output.slice(built.length + 1).replace(SCRIPT_EXTENSION, "");
  const flat = rest.replace(/^(?:esm?|cjs|mjs|commonjs|module|types|src)\/|\.(?:esm?|cjs|umd|min)$/g, "");
  const roots = [...rootDirs, "src", "source", "lib", ""].filter((root) => root !== built);
  return roots.flatMap((root) => [joinPath(root, rest), joinPath(root, flat)]);
}

// Those that can be imported without `node:`.
const BUILT_IN = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain events
  fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
  string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);

export function isBuiltIn(specifier: string): boolean {
  return BUILT_IN.has(packageNameOf(specifier)) && !specifier.endsWith("/");
}

/** Every name that a package outside the tree goes by, the usual one first. */
export function outsideNames(specifier: string): string[] {
  const bare = specifier.replace(/^node:/, "");
  const spellings = isBuiltIn(bare) ? [`node:${bare}`, bare] : [specifier];
  return [...new Set([...spellings, ...spellings.map(packageNameOf)])];
}
