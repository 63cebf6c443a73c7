// From the paths that a specifier stands for to the modules at them.
import { baseNameOf, joinPath, type ResolvedModule, resolvePath } from "@lehre/schema";
import { scriptId } from "../names.ts";
import { stringsIn } from "./config.ts";
import type { Importer } from "./importers.ts";
import type { Packages } from "./packages.ts";
import { type FoundFile, isOutside, type Places } from "./places.ts";
import { ADDED, type Completion, filesAt, outsideNames } from "./script-files.ts";

/** Paths that may lack an extension, best first. One that can only be a folder ends in a slash. */
export type Stems = readonly string[];

const DECLARATION = /\.d\.[cm]?ts$/;

export class Lookup {
  private readonly places: Places;
  private readonly packages: Packages;

  constructor(places: Places, packages: Packages) {
    this.places = places;
    this.packages = packages;
  }

  /**
   * The compiler's file comes first. Those that run in its place follow: the code behind a declaration, and the file of
   * each platform. Undefined if there is none. `declared` are those of the stems that the compiler reads in a package.
   */
  existing(
    stems: Stems,
    importer: Importer,
    names: readonly string[],
    declared: Stems = [],
  ): ResolvedModule[] | undefined {
    const configured = stringsIn(importer.config.options.moduleSuffixes);
    const suffixes = configured.length > 0 ? configured : [""];
    const candidates = this.candidates(stems, importer, suffixes);
    // In a package, and everywhere under the old `node10`, the compiler takes any TypeScript before any JavaScript.
    const typed = this.candidates(importer.isLegacy && declared.length === 0 ? stems : declared, importer, suffixes);
    const preferred = importer.isJavaScript ? [] : typed.filter((path) => /\.tsx?$/.test(path));
    const first = this.places.find([...preferred, ...candidates]);
    const runnable = (all: readonly string[]): FoundFile | undefined =>
      this.places.find(all.filter((path) => !DECLARATION.test(path)));
    const others = [
      first && DECLARATION.test(first.paths[0]) ? runnable(candidates) : undefined,
      ...importer.platforms.map((own) => runnable(this.candidates(stems, importer, own))),
    ];
    const byPath = new Map<string, ResolvedModule>();
    for (const { paths, isListed } of [first, ...others].flatMap((each) => each ?? [])) {
      // No chain goes on through a file that a sweep does not see.
      const found = isListed ? "file" : "nothing";
      if (isListed || byPath.size === 0) byPath.set(paths[0], { id: scriptId(paths[0]), names, paths, found });
    }
    return byPath.size > 0 ? [...byPath.values()] : undefined;
  }

  /** The module that is there, or else would be once it is written. */
  placed(stems: Stems, importer: Importer, names: readonly string[], declared: Stems = []): ResolvedModule[] {
    const found = this.existing(stems, importer, names, declared);
    if (found) return found;
    const candidates = this.candidates(stems, importer, [""]);
    const written = scriptId(candidates[0] ?? "");
    const id = scriptId(this.places.real(candidates[0] ?? ""));
    if (isOutside(id)) return [outside([...outsideNames(id.replace(/.*node_modules\//, "")), ...names])];
    const paths = candidates.filter((path) => scriptId(path) === written);
    return [
      { id, names, paths: [...new Set([...paths.map((path) => this.places.real(path)), ...paths])], found: "nothing" },
    ];
  }

  private candidates(stems: Stems, { isJavaScript }: Importer, suffixes: readonly string[]): string[] {
    return (isJavaScript ? ADDED.byJavaScript : ADDED.byTypeScript).flatMap((extensions) =>
      this.completed(stems, { isLiteral: isJavaScript, suffixes, extensions }),
    );
  }

  private completed(stems: Stems, completion: Completion): string[] {
    return stems.flatMap((stem) => {
      const folder = stem.replace(/\/$/, "");
      const indexIn = (path: string): string[] =>
        filesAt(joinPath(path, "index"), completion).filter((each) => baseNameOf(each) !== "index");
      const { typings, types, main } = this.packages.at(folder)?.values ?? {};
      const entries = stringsIn([typings, types, main]).map((entry) => resolvePath(folder, entry));
      return [
        ...(folder === stem && stem !== "" ? filesAt(stem, completion) : []),
        ...entries.flatMap((entry) => [...filesAt(entry, completion), ...indexIn(entry)]),
        ...indexIn(folder),
      ];
    });
  }
}

export function outside(names: readonly string[]): ResolvedModule {
  return { id: names[0] ?? "", names, paths: [], found: "nothing" };
}
