import { decodeText, type Language } from "@lehre/schema";
import { COMPONENTS, fileWith, JAVASCRIPT, relativeSpecifier, scriptId, TYPESCRIPT } from "./names.ts";

const decode = (content: Uint8Array): string => decodeText(content).replace(/\r\n?/g, "\n");

const ERRORS = /^(?:(?:Aggregate|Eval|Range|Reference|Suppressed|Syntax|Type|URI)Error|DOMException)$/;

export const javascript: Language = {
  id: "javascript",
  name: "TypeScript or JavaScript",
  extensions: [...TYPESCRIPT, ...JAVASCRIPT, ...COMPONENTS],
  hasRoots: false,
  testFiles: ["test", "spec"].flatMap((mark) => ["ts", "tsx", "js", "jsx", "mjs"].map((type) => `*.${mark}.${type}`)),
  toolFiles: ["*.min.js"],
  // A tsconfig.json can extend a file of any name.
  isConfig: (path) => /\.jsonc?$|(?:^|\/)(?:pnpm-workspace\.yaml|(?:svelte|nuxt)\.config\.\w+)$/.test(path),
  isImportable: () => true,
  standsForFolder: () => false,
  decode,
  async read({ path, content }, wanted) {
    try {
      const { readFacts } = await import("./read/read.ts");
      return await readFacts(path, decode(content), wanted);
    } catch (error) {
      return { status: "unreadable", reason: error instanceof Error ? error.message : String(error) };
    }
  },
  globalModules: { "node:process": "process", "node:console": "console" },
  globalObjects: ["globalThis", "window", "self", "global"],
  builtInBases: (name) => (ERRORS.test(name) ? ["Error"] : []),
  match: async ({ path, content }, rules) => (await import("./match.ts")).matchScripts(path, decode(content), rules),
  resolver: async (files, layout) => (await import("./resolve/resolver.ts")).scriptResolver(files, layout),
  moduleId: scriptId,
  libraryOf: (id) => /^(?:@[^/]*\/)?[^/]*/.exec(id)?.[0] ?? "",
  specifierOf: relativeSpecifier,
  importStatement: (specifier, path) => fileWith(`import ${JSON.stringify(specifier)};\n`, path),
};
