import { baseNameOf, folderOf, joinPath } from "@lehre/schema";

const TYPESCRIPT = [".ts", ".tsx", ".mts", ".cts"];
const JAVASCRIPT = [".js", ".jsx", ".mjs", ".cjs"];
const SOURCES_OF: Readonly<Record<string, readonly string[]>> = {
  js: ["ts", "tsx"],
  jsx: ["tsx"],
  mjs: ["mts"],
  cjs: ["cts"],
};
const EXTENSION = /(?:\.d)?\.(?:[cm]?[jt]s|[jt]sx)$/;

/** The files that a path in an import can mean, best first. Where both exist, each language prefers its own. */
export function candidatesFor(path: string, fromTypeScript: boolean, isFolder = false): string[] {
  const extensions = [
    ...(fromTypeScript ? [...TYPESCRIPT, ...JAVASCRIPT] : [...JAVASCRIPT, ...TYPESCRIPT]),
    ".d.ts",
    ".json",
  ];
  const indexes = extensions.map((extension) => joinPath(path, `index${extension}`));
  if (isFolder || path === "") return indexes;
  const written = path.slice(path.lastIndexOf(".") + 1);
  const stem = path.slice(0, -written.length);
  const kinds = Object.hasOwn(SOURCES_OF, written) ? (SOURCES_OF[written] ?? []) : [];
  const sources = kinds.map((kind) => stem + kind);
  return [
    ...(fromTypeScript ? [...sources, path] : [path, ...sources]),
    ...(written === "js" ? [`${stem}jsx`] : []),
    ...kinds.map((kind) => `${stem}d.${kind}`),
    ...extensions.map((extension) => path + extension),
    ...indexes,
  ];
}

/**
 * Returns a test that an outline fails only if none of its relative imports can name one of the `files`, be it through
 * the `main` of one of the `packages`. Such a path ends in the start of that file's or folder's name, or in dots.
 */
export function relativeHints(files: readonly string[], packages: readonly string[]): (outline: string) => boolean {
  const folders = [...packages, ...files.filter((file) => baseNameOf(file).startsWith("index.")).map(folderOf)];
  const names = [...files, ...folders].filter((path) => path !== "").map(baseNameOf);
  const starts = names.map((name) => (/^\w/.test(name) ? `/${/\w+/.exec(name)}\\b` : String.raw`/[^\w.]|/\.(?![./])`));
  const endsInDots = folders.length > 0 ? [String.raw`\.\/*(?:[,?]|$)`] : [];
  const pattern = new RegExp([...new Set(starts), ...endsInDots].join("|"));
  return (outline) => pattern.test(outline);
}

/** The same for a file and for every way to name it before it exists. */
export function scriptId(path: string): string {
  return path.replace(EXTENSION, "").replace(/\/index$/, "");
}

/** Where the source of a package's build output is likely to be. Both are from the package's folder. */
export function sourcesOfOutput(output: string, outDir: string | undefined, rootDirs: readonly string[]): string[] {
  const built =
    outDir && output.startsWith(`${outDir}/`) ? outDir : /^(?:dist|build|lib|out|esm|cjs|es)(?=\/)/.exec(output)?.[0];
  if (built === undefined) return [];
  const rest = output.slice(built.length + 1).replace(EXTENSION, "");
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

export function packageNameOf(specifier: string): string {
  return /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
}

/** Every name that a package outside the tree goes by, the usual one first. */
export function outsideNames(specifier: string): string[] {
  const bare = specifier.replace(/^node:/, "");
  const isBuiltIn = BUILT_IN.has(packageNameOf(bare)) && !bare.endsWith("/");
  const spellings = isBuiltIn ? [`node:${bare}`, bare] : [specifier];
  return [...new Set([...spellings, ...spellings.map(packageNameOf)])];
}
