// From the paths that a specifier stands for to the modules at them.
import { baseNameOf, joinPath, type ResolvedModule, resolvePath } from "@lehre/schema";
import { scriptId } from "../names.ts";
import { stringsIn } from "./config.ts";
import type { Importer } from "./importers.ts";
import type { Packages } from "./packages.ts";
import { type FoundFile, isOutside, type Places } from "./places.ts";
import { type Completion, filesAt, outsideNames } from "./script-files.ts";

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
   * each platform. Undefined if there is none.
   */
  existing(stems: Stems, importer: Importer, names: readonly string[]): ResolvedModule[] | undefined {
    const { isJavaScript, platforms, config } = importer;
    const configured = stringsIn(config.options.moduleSuffixes);
    const candidates = this.candidates(stems, { isJavaScript, suffixes: configured.length > 0 ? configured : [""] });
    const first = this.places.find(candidates);
    const runnable = (all: readonly string[]): FoundFile | undefined =>
      this.places.find(all.filter((path) => !DECLARATION.test(path)));
    const others = [
      first && DECLARATION.test(first.paths[0]) ? runnable(candidates) : undefined,
      ...platforms.map((suffixes) => runnable(this.candidates(stems, { isJavaScript, suffixes }))),
    ];
    // Of two files with one id, such as `a.d.ts` and `a.js`, the later is the one that runs.
    const byId = new Map<string, ResolvedModule>();
    for (const { paths, isListed } of [first, ...others].flatMap((each) => each ?? [])) {
      const id = scriptId(paths[0]);
      // No chain goes on through a file that a sweep does not see.
      if (isListed || byId.size === 0) byId.set(id, { id, names, paths, found: isListed ? "file" : "nothing" });
    }
    return byId.size > 0 ? [...byId.values()] : undefined;
  }

  /** The module that is there, or else would be once it is written. */
  placed(stems: Stems, importer: Importer, names: readonly string[]): ResolvedModule[] {
    const found = this.existing(stems, importer, names);
    if (found) return found;
    const candidates = this.candidates(stems, { isJavaScript: importer.isJavaScript, suffixes: [""] });
    const written = scriptId(candidates[0] ?? "");
    const id = scriptId(this.places.real(candidates[0] ?? ""));
    if (isOutside(id)) return [outside([...outsideNames(id.replace(/.*node_modules\//, "")), ...names])];
    const paths = candidates.filter((path) => scriptId(path) === written);
    return [
      { id, names, paths: [...new Set([...paths.map((path) => this.places.real(path)), ...paths])], found: "nothing" },
    ];
  }

  private candidates(stems: Stems, completion: Completion): string[] {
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
