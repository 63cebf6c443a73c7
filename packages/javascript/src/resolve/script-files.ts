import { joinPath } from "@lehre/schema";
import { packageNameOf, SCRIPT_EXTENSION } from "../names.ts";

const PLAIN = [".ts", ".tsx", ".d.ts", ".js", ".jsx"];

/** A path with one of these extensions may mean a file with another of its family. */
const FAMILIES: readonly (readonly [written: RegExp, tried: readonly string[]])[] = [
  [/(?:\.d\.ts|\.[jt]s)$/, PLAIN],
  [/\.[jt]sx$/, [".tsx", ".ts", ".d.ts", ".jsx", ".js"]],
  [/(?:\.d\.mts|\.m[jt]s)$/, [".mts", ".d.mts", ".mjs"]],
  [/(?:\.d\.cts|\.c[jt]s)$/, [".cts", ".d.cts", ".cjs"]],
];

/** The extensions that are added to a path, in rounds. */
export const ADDED = {
  // Bundlers know more than the compiler does.
  byTypeScript: [PLAIN, [".mts", ".cts", ".mjs", ".cjs", ".json", ".vue"]],
  byJavaScript: [[".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".d.ts", ".mts", ".cts", ".json", ".vue"]],
} as const;

/** How an importer completes a path. */
export interface Completion {
  /** It means the very file that it names, if that exists. */
  readonly isLiteral: boolean;
  /** Such as `.ios`, tried before each extension. */
  readonly suffixes: readonly string[];
  readonly extensions: readonly string[];
}

/** The files that a path can mean if it is no folder, best first. */
export function filesAt(path: string, { isLiteral, suffixes, extensions }: Completion): string[] {
  const [family = /\.[^./]+$/, tried = []] = FAMILIES.find(([written]) => written.test(path)) ?? [];
  const own = family.exec(path)?.[0];
  const variants = (stem: string, endings: readonly string[]): string[] =>
    endings.flatMap((ending) => suffixes.map((suffix) => stem + suffix + ending));
  const isOutput = !isLiteral && /\.[cm]?jsx?$/.test(path);
  return [
    ...(own ? variants(path.slice(0, -own.length), isOutput ? tried : [own, ...tried]) : []),
    ...variants(path, extensions),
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
  `assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix
  path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers
  stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm
  wasi worker_threads zlib`.split(/\s+/),
);

/** `process/browser` and `buffer/` are not: they are how code asks for the packages of those names. */
export function isBuiltIn(specifier: string): boolean {
  return specifier.startsWith("node:") || BUILT_IN.has(specifier);
}

/** Every name that a package outside the tree goes by, the usual one first. */
export function outsideNames(specifier: string): string[] {
  const bare = specifier.replace(/^node:/, "");
  const spellings = BUILT_IN.has(packageNameOf(bare)) && !bare.endsWith("/") ? [`node:${bare}`, bare] : [specifier];
  // Deno's `npm:pg@8/lib` is `pg/lib`.
  const [, name, subpath = ""] = /^(?:npm|jsr):\/?((?:@[^/]+\/)?[^/@]+)[^/]*(.*)/.exec(specifier) ?? [];
  return [...new Set([...spellings, ...spellings.map(packageNameOf), ...(name ? [name + subpath, name] : [])])];
}
