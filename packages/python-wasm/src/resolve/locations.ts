import { baseNameOf, folderOf } from "@lehre/schema";
import { isPythonFile, isStub, locationOf } from "../paths.ts";

/** What lies at each location of a tree. A location is a path without `.py` or `/__init__.py`. */
export class Locations {
  readonly fileAt = new Map<string, string>();
  /** Those with Python somewhere below. Any other is no package: a `types/` of TypeScript, say. */
  readonly folders = new Set<string>();

  constructor(files: readonly string[]) {
    for (const path of files.filter(isPythonFile)) {
      const location = locationOf(path);
      const rival = this.fileAt.get(location);
      if (rival === undefined || precedence(path) > precedence(rival)) this.fileAt.set(location, path);
      for (let above = folderOf(path); above !== "" && !this.folders.has(above); above = folderOf(above))
        this.folders.add(above);
    }
  }

  all(): string[] {
    return [...new Set([...this.folders, ...this.fileAt.keys()])];
  }

  has(location: string): boolean {
    return this.folders.has(location) || this.fileAt.has(location);
  }

  /** Whether Python's search ends here. It goes on past a stub, and past a folder without `__init__.py`. */
  hasSource(location: string): boolean {
    const file = this.fileAt.get(location);
    return file !== undefined && !isStub(file);
  }

  /** Whether it is a folder with an `__init__.py`. */
  isPackage(location: string): boolean {
    return this.hasSource(location) && isInit(this.fileAt.get(location) ?? "");
  }
}

function isInit(path: string): boolean {
  return baseNameOf(path).startsWith("__init__.");
}

/** Source comes before a stub. As in Python, a package hides a module of its name. */
function precedence(path: string): number {
  return (isStub(path) ? 0 : 4) + (isInit(path) ? 2 : 0) + (path.endsWith(".py") ? 1 : 0);
}
