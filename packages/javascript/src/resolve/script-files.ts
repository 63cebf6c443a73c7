import { joinPath } from "@lehre/schema";
import { JAVASCRIPT, packageNameOf, SCRIPT_EXTENSION, TYPESCRIPT } from "../names.ts";

const SOURCES_OF: Readonly<Record<string, readonly string[]>> = {
  js: ["ts", "tsx"],
  jsx: ["tsx"],
  mjs: ["mts"],
  cjs: ["cts"],
};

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

/** Every name that a package outside the tree goes by, the usual one first. */
export function outsideNames(specifier: string): string[] {
  const bare = specifier.replace(/^node:/, "");
  const isBuiltIn = BUILT_IN.has(packageNameOf(bare)) && !bare.endsWith("/");
  const spellings = isBuiltIn ? [`node:${bare}`, bare] : [specifier];
  return [...new Set([...spellings, ...spellings.map(packageNameOf)])];
}
