import { folderOf, foldersUpFrom, joinPath } from "@lehre/schema";
import { isManifest } from "../resolve/python.ts";
import type { Glance } from "../tree/tree.ts";

// Past this many folders, a listing is the quicker way.
const MAX_FOLDERS = 200;

/** `a.b.c`, `b.c` and `c`: the names that a module has if every folder above it is a root. */
export function tailsOf(location: string): string[] {
  const parts = location.split(/[./]/);
  return parts.map((_, at) => parts.slice(at).join("."));
}

/**
 * A module under a source root also has a name under each root above that one, which starts with the way between the
 * two. This looks for such ways: among the known roots, and on the disk below them and below the importer's folders.
 * It cannot see a way both of whose ends are new, unless the importer is under the outer one.
 */
export class RootSearch {
  private readonly glance: Glance;
  private readonly withManifest: ReadonlySet<string>;
  private readonly roots: readonly string[];
  private readonly tops: readonly string[];
  private readonly seen = new Map<string, ReturnType<Glance["entries"]>>();

  private constructor(glance: Glance, manifests: readonly string[], moreRoots: readonly string[], importer: string) {
    this.glance = glance;
    this.withManifest = new Set(manifests.map(folderOf));
    const own = ["", ...this.withManifest].flatMap((folder) => [folder, joinPath(folder, "src")]);
    this.roots = [...new Set([...own, ...moreRoots])];
    this.tops = [...new Set([...this.roots, ...foldersUpFrom(folderOf(importer))])];
  }

  static of(glance: Glance, moreRoots: readonly string[], importer: string): RootSearch | undefined {
    const manifests = glance.manifests();
    return manifests && new RootSearch(glance, manifests, moreRoots, importer);
  }

  /** Whether the way from one root to another, with dots, may begin with `start`. */
  mayFindRootAt(start: string): boolean {
    const isKnown = this.roots.some((root) => tailsOf(root).some((way) => `${way}.`.startsWith(start)));
    return isKnown || this.tops.some((top) => this.mayHaveNewRoot(top, start));
  }

  private mayHaveNewRoot(folder: string, rest: string): boolean {
    if (!this.seen.has(folder) && this.seen.size < MAX_FOLDERS) this.seen.set(folder, this.glance.entries(folder));
    const entries = this.seen.get(folder);
    if (!entries || (!this.withManifest.has(folder) && entries.files.some(isManifest))) return true;
    return entries.folders.some((name) => {
      const step = `${name}.`;
      const isOnTheWay = rest.startsWith(step) || step.startsWith(rest);
      return isOnTheWay && this.mayHaveNewRoot(joinPath(folder, name), rest.slice(step.length));
    });
  }
}
