import type { Language } from "@lehre/schema";
import { builtInBases } from "./built-ins.ts";
import { decodeOrEmpty } from "./decode.ts";
import { EXTENSIONS, extendsPath, isIncludable, isManifest, isPythonFile, locationOf } from "./paths.ts";

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: EXTENSIONS,
  hasRoots: true,
  testFiles: ["test_*.py", "*_test.py"],
  toolFiles: ["tests.py", "conftest.py", "setup.py"],
  isConfig: (path) => isManifest(path) || isIncludable(path),
  isConfigIn: extendsPath,
  isImportable: isPythonFile,
  standsForFolder: (path) => /(?:^|\/)__init__\.py[iw]?$/.test(path),
  decode: decodeOrEmpty,
  read: async ({ content }, wanted) => (await import("./reader.ts")).readPython(content, wanted),
  starsBind: true,
  globalObjects: ["builtins"],
  builtInBases,
  match: async ({ content }, rules) => (await import("./match.ts")).matchPython(decodeOrEmpty(content), rules),
  resolver: async (files, { roots }) => (await import("./resolver.ts")).pythonResolver(files, roots),
  moduleId: (path) => locationOf(path).replaceAll("/", "."),
  libraryOf: (id) => id.replace(/\..*/s, ""),
  specifierOf(_folder, file) {
    const name = file
      .replace(/(?:\/__init__)?\.\w+$/, "")
      .replace(/^src\//, "")
      .replaceAll("/", ".");
    return /^[\w.]+$/.test(name) ? name : undefined;
  },
  importStatement: (specifier) => `import ${specifier}\n`,
};
