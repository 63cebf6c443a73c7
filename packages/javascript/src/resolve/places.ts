import { type Files, folderOf, foldersUpFrom, joinPath, resolvePath, type Surroundings } from "@lehre/schema";

const NOTHING_AROUND: Surroundings = { place: "", above: [], links: new Map(), hasUnlisted: () => false };
const MAX_LINKS = 8;

/** A file that an import leads to. */
export interface FoundFile {
  /** Its real path, and then the one through a linked folder if that differs. */
  readonly paths: readonly [string, ...string[]];
  /** False for one that git ignores. */
  readonly isListed: boolean;
}

/** The files and folders of a project, and the way to those above it. */
export class Places {
  readonly files: ReadonlySet<string>;
  private readonly around: Surroundings;
  private folders: Set<string> | undefined;

  private constructor(files: readonly string[], around: Surroundings) {
    this.files = new Set(files);
    this.around = around;
  }

  static async of(tree: Files): Promise<Places> {
    return new Places(await tree.files(), (await tree.surroundings?.()) ?? NOTHING_AROUND);
  }

  /** `rest` as seen from `folder`. It starts with `..` only if it is outside the project. */
  resolve(folder: string, rest: string): string {
    const isAbsolute = /^(?:\w:)?\//.test(rest);
    const path = resolvePath(isAbsolute ? "" : folder, rest);
    if (!isAbsolute && !isAbove(path)) return path;
    const [whole, { place }] = [isAbsolute ? path : this.absolute(path), this.around];
    if (place !== "" && `${whole}/`.startsWith(`${place}/`)) return whole.slice(place.length + 1);
    return isAbsolute ? "../".repeat(place.split("/").length) + path : path;
  }

  absolute(path: string): string {
    return resolvePath(this.around.place, path);
  }

  /** `folder` and each folder above it, up to the top of the repository. */
  upFrom(folder: string): string[] {
    const [way = ""] = /^(?:\.\.(?:\/|$))*/.exec(folder) ?? [];
    const below = foldersUpFrom(folder).filter((each) => way === "" || each.length > way.length);
    return [...below, ...this.around.above.filter((each) => each.length >= way.length - 1)];
  }

  /** Listed files come first, so that a fresh clone gives the same answer as a tree that has been built. */
  find(candidates: readonly string[]): FoundFile | undefined {
    for (const path of candidates) {
      const real = this.real(path);
      if (this.files.has(real) && !this.isLinkedFolder(real))
        return { paths: real === path ? [path] : [real, path], isListed: true };
    }
    const unlisted = candidates.find((path) => !isOutside(path) && this.around.hasUnlisted(path));
    return unlisted === undefined ? undefined : { paths: [unlisted], isListed: false };
  }

  /** A path without the linked folders on its way. */
  real(path: string, linksLeft: number = MAX_LINKS): string {
    const { links } = this.around;
    const link = links.size > 0 ? foldersUpFrom(folderOf(path)).find((folder) => links.has(folder)) : undefined;
    if (link === undefined || linksLeft === 0) return path;
    const real = joinPath(links.get(link) ?? link, path.slice(link.length + 1));
    return isAbove(real) ? path : this.real(real, linksLeft - 1);
  }

  hasFolder(path: string): boolean {
    this.folders ??= new Set([...new Set([...this.files].map(folderOf))].flatMap(foldersUpFrom));
    return this.folders.has(folderOf(this.real(joinPath(path, "_"))));
  }

  private isLinkedFolder(path: string): boolean {
    return this.around.links.has(path) && this.hasFolder(path);
  }
}

export function isAbove(path: string): boolean {
  return path === ".." || path.startsWith("../");
}

export function isOutside(path: string): boolean {
  return isAbove(path) || /(?:^|\/)node_modules(?:\/|$)/.test(path);
}
