import type { MissingFacts } from "@lehre/schema";
import { baseNameOf, type Files, folderOf, foldersUpFrom, joinPath, resolvePath } from "@lehre/schema";
import { type Config, mapped, readConfig, recordOf, stringsIn } from "./config.ts";

export interface Package extends Config {
  readonly folder: string;
}

const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** The `package.json` files of a tree. */
export class Packages {
  /** Files that say what is in the workspace, and cannot be read. */
  readonly faults = new Map<string, MissingFacts>();
  private readonly tree: Files;
  private readonly byFolder = new Map<string, Package>();
  private readonly byName = new Map<unknown, Package[]>();
  private readonly membership = new Map<Package, boolean>();

  private constructor(tree: Files) {
    this.tree = tree;
  }

  static async of(tree: Files, files: readonly string[]): Promise<Packages> {
    const packages = new Packages(tree);
    for (const path of files.filter((each) => each.endsWith("package.json") && baseNameOf(each) === "package.json")) {
      const found = { values: {}, ...(await readConfig(tree, path)), folder: folderOf(path) } satisfies Package;
      const { name } = recordOf(found.values);
      packages.byFolder.set(found.folder, found);
      packages.byName.set(name, [...packages.named(name), found]);
    }
    for (const each of packages.byFolder.values()) {
      if (each.fault && (each.folder === "" || (await packages.isInWorkspace(each))))
        packages.faults.set(joinPath(each.folder, "package.json"), each.fault);
    }
    return packages;
  }

  at(folder: string): Package | undefined {
    return this.byFolder.get(folder);
  }

  around(folder: string): Package | undefined {
    return this.byFolder.get(foldersUpFrom(folder).find((each) => this.byFolder.has(each)) ?? "");
  }

  named(name: unknown): readonly Package[] {
    return this.byName.get(name) ?? [];
  }

  /** The package of this tree that a name means to an importer. A fixture that happens to be called `react` is none. */
  async linked(name: string, importer: Package | undefined): Promise<Package | undefined> {
    if (importer?.values.name === name && importer.values.exports) return importer;
    const range =
      DEPENDENCIES.map((field) => recordOf(importer?.values[field])[name]).find((each) => typeof each === "string") ??
      "";
    const [, path] = /^(?:file:|link:|portal:|workspace:(?=\.))(.*)/.exec(range) ?? [];
    if (importer && path !== undefined) return this.at(resolvePath(importer.folder, path));
    const candidates = range.startsWith("npm:") ? [] : this.named(/^workspace:(.+)@/.exec(range)?.[1] ?? name);
    if (range.startsWith("workspace:") && candidates.length === 1) return candidates[0];
    for (const candidate of candidates) {
      if (!this.membership.has(candidate)) this.membership.set(candidate, await this.isInWorkspace(candidate));
      if (this.membership.get(candidate)) return candidate;
    }
    return undefined;
  }

  private async pnpmGlobs(file: string): Promise<unknown> {
    const lines = await this.tree.lines(file);
    if (lines.length === 0) return undefined;
    const { parse } = await import("./yaml.ts");
    try {
      return recordOf(parse(lines.join("\n"), { logLevel: "error" })).packages;
    } catch (error) {
      this.faults.set(file, {
        status: "unparseable",
        reason: `it is not YAML: ${error instanceof Error && error.message.split("\n")[0]}`,
      });
      return [];
    }
  }

  private async isInWorkspace({ folder }: Package): Promise<boolean> {
    for (const top of foldersUpFrom(folder).slice(1)) {
      const { workspaces } = this.at(top)?.values ?? {};
      const listed =
        (await this.pnpmGlobs(joinPath(top, "pnpm-workspace.yaml"))) ?? recordOf(workspaces).packages ?? workspaces;
      const globs = stringsIn(listed)
        .map((glob) => glob.replace(/^(!?)\.\/|\/$/g, "$1"))
        .filter((glob) => glob.replace("!", "") !== "");
      if (globs.length === 0) continue;
      const { default: picomatch } = await import("picomatch/posix.js");
      const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
      if (
        picomatch.isMatch(
          folder.slice(top === "" ? 0 : top.length + 1),
          globs.filter((glob) => !glob.startsWith("!")),
          { ignore },
        )
      )
        return true;
    }
    return false;
  }
}

/** Where a package says that `subpath` (`.` or `./x`) is, under any condition. */
export function entriesOf({ values }: Package, subpath: string): string[] {
  const { exports } = values;
  const bySubpath = Object.keys(recordOf(exports)).some((key) => key.startsWith("."))
    ? recordOf(exports)
    : { ".": exports };
  const fields = subpath === "." ? stringsIn([values.source, values.module, values.main, values.types]) : [];
  return [...mapped(bySubpath, subpath), ...fields, subpath, `src/${subpath}`];
}
