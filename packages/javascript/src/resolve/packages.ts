import { baseNameOf, type Files, folderOf, joinPath, type Matcher, type MissingFacts } from "@lehre/schema";
import picomatch from "picomatch/posix.js";
import { type Config, readConfig, recordOf, stringsIn } from "./config.ts";
import { packageTargets, subpathsOf } from "./mappings.ts";
import { isAbove, type Places } from "./places.ts";

export interface Package extends Config {
  readonly folder: string;
}

const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** The `package.json` files of a tree, and those above it in its repository. */
export class Packages {
  /** Files that say what is in the workspace, and cannot be read. */
  readonly faults = new Map<string, MissingFacts>();
  private readonly tree: Files;
  private readonly places: Places;
  private readonly byFolder = new Map<string, Package>();
  private readonly byName = new Map<unknown, Package[]>();
  private readonly declared = new Set<string>();
  private readonly membership = new Map<Package, boolean>();
  private readonly workspaces = new Map<string, Matcher>();

  private constructor(tree: Files, places: Places) {
    this.tree = tree;
    this.places = places;
  }

  static async of(tree: Files, places: Places): Promise<Packages> {
    const packages = new Packages(tree, places);
    const listed = [...places.files].filter(
      (path) => path.endsWith("package.json") && baseNameOf(path) === "package.json",
    );
    for (const folder of [...listed.map(folderOf), ...places.upFrom("").slice(1)]) {
      const config = await readConfig(tree, joinPath(folder, "package.json"));
      if (config || !isAbove(folder)) packages.add({ values: {}, ...config, folder });
    }
    for (const each of packages.byFolder.values()) {
      if (each.fault && (each.folder === "" || (await packages.isInWorkspace(each))))
        packages.faults.set(joinPath(each.folder, "package.json"), each.fault);
    }
    return packages;
  }

  private add(found: Package): void {
    const { name } = found.values;
    this.byFolder.set(found.folder, found);
    this.byName.set(name, [...this.named(name), found]);
    for (const field of DEPENDENCIES) for (const each in recordOf(found.values[field])) this.declared.add(each);
  }

  at(folder: string): Package | undefined {
    return this.byFolder.get(folder);
  }

  /** Nearest first. */
  above(folder: string): Package[] {
    return this.places.upFrom(folder).flatMap((each) => this.at(each) ?? []);
  }

  named(name: unknown): readonly Package[] {
    return this.byName.get(name) ?? [];
  }

  /** Whether any manifest depends on the package or on its types, which shows that the name is no alias. */
  declares(name: string): boolean {
    return this.declared.has(name) || this.declared.has(typesOf(name));
  }

  /** The package of this tree that a name means to an importer. A fixture that happens to be called `react` is none. */
  async linked(name: string, above: readonly Package[]): Promise<Package | undefined> {
    const [own] = above;
    if (own?.values.name === name && own.values.exports) return own;
    const declarer = above.find((each) => rangeOf(each, name) !== undefined);
    const range = (declarer && rangeOf(declarer, name)) ?? "";
    const [, path] = /^(?:file:|link:|portal:|workspace:(?=\.)|(?=\.\.?\/))(.*)/.exec(range) ?? [];
    if (declarer && path !== undefined) {
      const folder = this.places.resolve(declarer.folder, path);
      return this.at(folder) ?? (this.places.hasFolder(folder) ? { folder, values: {} } : undefined);
    }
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
    for (const top of this.places.upFrom(folder).slice(1)) {
      const holds = this.workspaces.get(top) ?? (await this.workspaceAt(top));
      this.workspaces.set(top, holds);
      if (holds(this.places.absolute(folder).slice(joinPath(this.places.absolute(top), "_").length - 1))) return true;
    }
    return false;
  }

  private async workspaceAt(top: string): Promise<Matcher> {
    const { workspaces } = this.at(top)?.values ?? {};
    const listed =
      (await this.pnpmGlobs(joinPath(top, "pnpm-workspace.yaml"))) ??
      recordOf(workspaces).packages ??
      workspaces ??
      (await readConfig(this.tree, joinPath(top, "lerna.json")))?.values.packages;
    const globs = stringsIn(listed)
      .map((glob) => glob.replace(/^(!?)\.\/|\/$/g, "$1"))
      .filter((glob) => glob.replace("!", "") !== "");
    const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    const wanted = globs.filter((glob) => !glob.startsWith("!"));
    return wanted.length > 0 ? picomatch(wanted, { ignore }) : () => false;
  }
}

export function typesOf(name: string): string {
  return `@types/${name.replace(/^@(.*)\//, "$1__")}`;
}

export function rangeOf({ values }: Package, name: string): string | undefined {
  return DEPENDENCIES.map((field) => recordOf(values[field])[name]).find((each) => typeof each === "string");
}

/**
 * Where a package has `subpath` (`.` or `./x`), best first. `declared` is where the compiler looks, and it knows no
 * `exports` without `conditions`. A fresh clone may have a file only at one of the `others`, such as that for `source`.
 */
export function entriesOf(
  { values }: Package,
  subpath: string,
  conditions: ReadonlySet<string> | undefined,
): { declared: string[]; others: string[] } {
  const { exports, source, typings, types, module, main } = values;
  const plain = [...(subpath === "." ? stringsIn([typings, types, source, module, main]) : []), subpath];
  return {
    declared: exports != null && conditions ? packageTargets(subpathsOf(exports), subpath, conditions) : plain,
    others: [...packageTargets(subpathsOf(exports), subpath), ...plain, `src/${subpath}`],
  };
}
