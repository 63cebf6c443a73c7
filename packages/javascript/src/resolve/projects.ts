// Which configuration a file has. TypeScript calls the files of one a project.
import { folderOf, joinPath, type Matcher } from "@lehre/schema";
import picomatch from "picomatch/posix.js";
import { stringsIn } from "./config.ts";
import { isAbove, type Places } from "./places.ts";
import { emptyConfig, type TsConfig, type TsConfigs } from "./tsconfig.ts";

/** A configuration, after all those that it references. */
interface Solution {
  readonly members: readonly TsConfig[];
  /** For a file that none of them includes. */
  readonly standIn: TsConfig;
}

export class Projects {
  private readonly configs: TsConfigs;
  private readonly places: Places;
  private readonly solutions = new Map<string, Solution | undefined>();
  private readonly byFolder = new Map<string, readonly Solution[]>();
  private readonly matchers = new Map<TsConfig, Matcher>();
  private readonly none = emptyConfig("");

  constructor(configs: TsConfigs, places: Places) {
    this.configs = configs;
    this.places = places;
  }

  /**
   * `own` is the configuration that TypeScript gives the file. `nearest` may differ for a file that it leaves out, such
   * as a test, whose runner uses its aliases all the same.
   */
  async of(path: string, isJavaScript: boolean): Promise<{ own: TsConfig; nearest: TsConfig }> {
    const solutions = await this.above(folderOf(path), isJavaScript);
    const nearest = solutions[0]?.standIn ?? this.none;
    for (const solution of solutions) {
      const own = solution.members.find((config) => this.includes(config, path));
      if (own) return { own, nearest: solution === solutions[0] ? own : nearest };
    }
    return { own: nearest, nearest };
  }

  private async above(folder: string, isJavaScript: boolean): Promise<readonly Solution[]> {
    const known = this.byFolder.get(`${isJavaScript} ${folder}`);
    if (known) return known;
    const names = isJavaScript ? ["jsconfig.json", "tsconfig.json"] : ["tsconfig.json", "jsconfig.json"];
    const named = await this.solutionsAbove(folder, names);
    // Nx keeps a workspace's aliases in a base, often with no tsconfig.json beside it.
    const solutions = named.length > 0 ? named : await this.solutionsAbove(folder, ["tsconfig.base.json"]);
    this.byFolder.set(`${isJavaScript} ${folder}`, solutions);
    return solutions;
  }

  private async solutionsAbove(folder: string, names: readonly string[]): Promise<Solution[]> {
    const solutions: Solution[] = [];
    for (const file of this.places.upFrom(folder).flatMap((each) => names.map((name) => joinPath(each, name)))) {
      if (!this.solutions.has(file) && (isAbove(file) || this.places.files.has(file)))
        this.solutions.set(file, await this.solutionAt(file));
      const solution = this.solutions.get(file);
      if (solution) solutions.push(solution);
    }
    return solutions;
  }

  private async solutionAt(top: string): Promise<Solution | undefined> {
    const root = await this.configs.at(top);
    if (!root) return undefined;
    const [members, seen, missing] = [[] as TsConfig[], new Set([top]), [...root.missing]];
    const visit = async (file: string, config: TsConfig): Promise<void> => {
      for (const name of config.references) {
        if (seen.has(name)) continue;
        seen.add(name);
        const reference = await this.configs.at(name);
        if (reference) await visit(name, reference);
        else missing.push({ name, namedIn: file });
      }
      members.push(config);
    };
    await visit(top, root);
    const hasAliases = ({ options, folder }: TsConfig): boolean =>
      folder === root.folder && (options.paths != null || options.baseUrl !== undefined);
    const faults = new Map(members.flatMap((each) => [...each.faults]));
    const like = [root, ...members].find(hasAliases) ?? root;
    return { members, standIn: { ...like, faults, missing: [...missing, ...members.flatMap((each) => each.missing)] } };
  }

  private includes(config: TsConfig, path: string): boolean {
    const matches = this.matchers.get(config) ?? this.matcherOf(config);
    this.matchers.set(config, matches);
    return matches(path);
  }

  /** Extensions play no part, since the tools for components add their own. */
  private matcherOf({ folder, options, files, include, exclude }: TsConfig): Matcher {
    const isFolder = (glob: string): boolean => !/[.*?][^/]*$/.test(glob) || /(?:^|\/)\.\.$/.test(glob);
    const included = (include ?? (files ? [] : [folder])).map((glob) =>
      this.globMatcher(isFolder(glob) ? joinPath(glob, "**/*") : glob, false),
    );
    const excluded = (exclude ?? stringsIn(options.outDir))
      .flatMap((glob) => [glob, joinPath(glob, "**")])
      .map((glob) => this.globMatcher(glob, true));
    const named = new Set(files);
    return (path) => {
      const whole = this.places.absolute(path);
      const fits = (matches: Matcher): boolean => matches(whole);
      return named.has(path) || (included.some(fits) && !excluded.some(fits));
    };
  }

  /** TypeScript knows `*`, `?` and `**` alone, so a folder such as `[id]` or `(app)` is plain text. */
  private globMatcher(glob: string, dot: boolean): Matcher {
    const whole = this.places.absolute(glob);
    const start = whole.replace(/[^/]*[*?].*/s, "");
    if (start === whole) return (path) => path === whole;
    const matches = picomatch(whole.slice(start.length).replace(/[()[\]{}!+@|]/g, "\\$&"), { dot });
    return (path) => path.startsWith(start) && matches(path.slice(start.length));
  }
}
