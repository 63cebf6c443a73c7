import {
  folderOf,
  foldersUpFrom,
  type ImportedName,
  type ImportTarget,
  joinPath,
  type ResolvedModule,
} from "@lehre/schema";
import type { PythonModules } from "../modules.ts";
import { locationOf } from "../paths.ts";
import { formerRoots } from "./former.ts";
import type { Place } from "./search.ts";
import { STANDARD } from "./standard.ts";

/** What a name in an import statement stands for. */
export class Targets {
  private readonly modules: PythonModules;
  private readonly formerRootOf: ReturnType<typeof formerRoots>;

  constructor(modules: PythonModules, files: readonly string[], listedRoots: readonly string[]) {
    this.modules = modules;
    this.formerRootOf = formerRoots(files, listedRoots, modules.locations);
  }

  of(importer: string, name: ImportedName): Promise<ImportTarget> {
    const bare = name.module.replace(/^\.+/, "");
    const parts = [...(bare === "" ? [] : bare.split(".")), ...(name.member === undefined ? [] : [name.member])];
    const dots = name.module.length - bare.length;
    if (dots === 0) return this.absolute(importer, name, parts);
    const start = foldersUpFrom(name.fromSelf ? locationOf(importer) : folderOf(importer))[dots - 1];
    return this.relative(importer, name, parts, start);
  }

  private async absolute(importer: string, name: ImportedName, parts: readonly string[]): Promise<ImportTarget> {
    const query = { folder: folderOf(importer), parts, hasMember: name.member !== undefined };
    const place = await this.modules.search.find(query);
    // `services/stripe.py` that imports `stripe` does not mean itself.
    const isSelf = place?.deepest.root.kind === "script" && place.deepest.location === locationOf(importer);
    return {
      ...this.target(name, isSelf ? undefined : place),
      former: () => this.target(name, below(this.formerRootOf(importer, parts), parts)),
    };
  }

  private async relative(
    importer: string,
    name: ImportedName,
    parts: readonly string[],
    start: string | undefined,
  ): Promise<ImportTarget> {
    const { locations, search } = this.modules;
    const local = this.target(name, below(start, parts));
    const own = start === undefined ? undefined : this.modules.usualName(start);
    if (!own || (local.member ?? local.module).found !== "nothing") return local;

    // The rest of the package may be under another root, or installed.
    const outer = own.name.split(".");
    const query = { folder: folderOf(importer), parts: [...outer, ...parts], hasMember: name.member !== undefined };
    const place = await search.findFrom(own.top, query);
    const depth =
      outer.length +
      parts.findIndex((_, at) => !locations.has(joinPath(start ?? "", parts.slice(0, at + 1).join("/"))));
    if (place && place.depth <= depth) return local;
    const absolute = { ...name, module: query.parts.slice(0, query.hasMember ? -1 : undefined).join(".") };
    return { ...this.target(place ? name : absolute, place), former: () => local };
  }

  private target(
    { module, member }: ImportedName,
    place: Pick<Place, "location" | "parent"> | undefined,
  ): ImportTarget {
    if (member === undefined) return { module: this.named(module, place?.location) };
    const written = module.endsWith(".") ? module + member : `${module}.${member}`;
    return { module: this.named(module, place?.parent), member: this.named(written, place?.location) };
  }

  /** Without a location, it is outside the tree. */
  private named(written: string, location: string | undefined): ResolvedModule {
    if (location === undefined) {
      const isStandard = STANDARD.has(written.replace(/\..*/s, ""));
      return { id: written, names: [written], paths: [], found: "nothing", ...(isStandard && { standard: true }) };
    }
    const module = this.modules.at(location);
    const names = module.names.includes(written) ? module.names : [...module.names, written];
    return { ...module, names, label: written.startsWith(".") ? this.modules.usualName(location)?.name : written };
  }
}

function below(start: string | undefined, parts: readonly string[]): Pick<Place, "location" | "parent"> | undefined {
  if (start === undefined) return undefined;
  const location = joinPath(start, parts.join("/"));
  return { location, parent: folderOf(location) };
}
