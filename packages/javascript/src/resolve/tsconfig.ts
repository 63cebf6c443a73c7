import type { MissingFacts } from "@lehre/schema";
import { type Files, folderOf, foldersUpFrom, joinPath, resolvePath } from "@lehre/schema";
import { type Json, readConfig, recordOf, stringsIn } from "./config.ts";

/** What a `tsconfig.json` says of imports, with those that it extends. Folders are from the project's root. */
interface TsOptions {
  readonly baseUrl?: string;
  readonly paths?: Json;
  /** The folder of the file that has `paths`. */
  readonly pathsBase?: string;
  readonly outDir?: string;
  readonly rootDir?: string;
  /** The folders that `include` starts in. */
  readonly included?: readonly string[];
  readonly references?: readonly TsOptions[];
  /** The folder of the file that was asked for, which `${configDir}` stands for. */
  readonly home: string;
  readonly faults: ReadonlyMap<string, MissingFacts>;
}

const CONFIG_DIR = /^\$\{configDir\}/;

export function folderNamed(value: string, base: string, home: string): string {
  return resolvePath(CONFIG_DIR.test(value) ? home : base, value.replace(CONFIG_DIR, ".").replaceAll("\\", "/"));
}

export class TsConfigs {
  private readonly tree: Files;
  private readonly files: ReadonlySet<string>;
  private readonly workspaceFolders: (name: string) => readonly string[];
  private readonly byFolder = new Map<string, TsOptions>();

  constructor(tree: Files, files: ReadonlySet<string>, workspaceFolders: (name: string) => readonly string[]) {
    this.tree = tree;
    this.files = files;
    this.workspaceFolders = workspaceFolders;
  }

  /** The options for files in a folder, once `optionsFor` has been asked for it. */
  known(folder: string): TsOptions | undefined {
    return this.byFolder.get(folder);
  }

  async optionsFor(folder: string): Promise<TsOptions> {
    const options = await this.nearest(folder);
    const folders = foldersUpFrom(folder);
    const includes = ({ included = [options.home] }: TsOptions): boolean =>
      included.some((each) => folders.includes(each));
    // A file that only lists references leaves its options to the one of them that has this folder.
    return options.references?.find(includes) ?? options.references?.[0] ?? options;
  }

  private async nearest(folder: string): Promise<TsOptions> {
    const known = this.byFolder.get(folder);
    if (known) return known;
    const file = ["tsconfig.json", "jsconfig.json"]
      .map((name) => joinPath(folder, name))
      .find((path) => this.files.has(path));
    const options =
      file === undefined && folder !== "" ? await this.nearest(folderOf(folder)) : await this.read(file, folder);
    this.byFolder.set(folder, options);
    return options;
  }

  private async read(file: string | undefined, home: string): Promise<TsOptions> {
    const faults = new Map<string, MissingFacts>();
    if (file === undefined) return { home, faults };
    const options = await this.merged(file, { home, faults }, faults, []);
    const named = stringsIn((await readConfig(this.tree, file))?.values.references).map((path) =>
      resolvePath(home, path),
    );
    const references: TsOptions[] = [];
    for (const path of named.filter((each) => folderOf(each) === home && this.files.has(each))) {
      const reference = await this.merged(path, options, faults, []);
      if (reference.paths || reference.baseUrl !== undefined) references.push(reference);
    }
    return { ...options, references };
  }

  private async merged(
    file: string,
    start: TsOptions,
    faults: Map<string, MissingFacts>,
    trail: readonly string[],
  ): Promise<TsOptions> {
    const config = trail.includes(file) ? undefined : await readConfig(this.tree, file);
    if (config?.fault) faults.set(file, config.fault);
    const folder = folderOf(file);
    let options = start;
    for (const name of stringsIn(config?.values.extends)) {
      const parent = await this.locate(name, folder);
      if (parent !== undefined) options = await this.merged(parent, options, faults, [...trail, file]);
      // A published preset knows nothing of this project's paths, so it may be missing.
      else if (name.startsWith("."))
        faults.set(file, { status: "unparseable", reason: `it extends ${name}, which does not exist` });
    }
    const included = stringsIn(config?.values.include).map((glob) =>
      folderNamed(glob.replace(/[^/]*[*?].*/, ""), folder, start.home),
    );
    const own = recordOf(config?.values.compilerOptions);
    const folders = (["baseUrl", "outDir", "rootDir"] as const).flatMap((key) => {
      const value = own[key];
      return typeof value === "string" ? [[key, folderNamed(value, folder, start.home)]] : [];
    });
    return {
      ...options,
      ...Object.fromEntries(folders),
      ...(included.length > 0 && { included }),
      ...(own.paths ? { paths: recordOf(own.paths), pathsBase: folder } : {}),
    };
  }

  private async locate(name: string, folder: string): Promise<string | undefined> {
    const [, packageName = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(name) ?? [];
    const stems = name.startsWith(".")
      ? [resolvePath(folder, name.replaceAll("\\", "/"))]
      : [
          ...this.workspaceFolders(packageName).map((each) => resolvePath(each, rest)),
          ...foldersUpFrom(folder).map((each) => joinPath(each, `node_modules/${name}`)),
        ];
    for (const path of stems.flatMap((stem) => [stem, `${stem}.json`, joinPath(stem, "tsconfig.json")])) {
      if ((await this.tree.lines(path)).length > 0) return path;
    }
    return undefined;
  }
}
