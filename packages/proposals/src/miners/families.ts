import type { SurveyedImport } from "@lehre/engine/internal";
import { baseNameOf, folderOf, foldersUpFrom, groupBy } from "@lehre/schema";
import { type Codebase, slug } from "./miner.ts";

const MAX_DEPTH = 4;

/** The folders of code in one parent, and the imports between them. */
export interface Family {
  readonly parent: string;
  /** For the ids of its rules. No other family has it. */
  readonly name: string;
  /** The source files of each folder. */
  readonly members: ReadonlyMap<string, readonly string[]>;
  /** One import for each pair of files. */
  between(from: readonly string[], to: readonly string[]): SurveyedImport[];
}

export function familiesOf({ sources, imports }: Codebase): Family[] {
  const pairs = [
    ...new Map(imports.filter(({ file }) => file).map((each) => [`${each.path}\0${each.file}`, each])).values(),
  ];
  const parents = new Set(sources.flatMap((path) => foldersUpFrom(folderOf(path)).slice(1)));
  const families = [...parents].flatMap((parent): Omit<Family, "name">[] => {
    if (depthOf(parent) >= MAX_DEPTH) return [];
    const lead = parent === "" ? "" : `${parent}/`;
    const memberOf = (path = ""): string | undefined => {
      const end = path.startsWith(lead) ? path.indexOf("/", lead.length) : -1;
      return end < 0 ? undefined : path.slice(0, end);
    };
    const members = groupBy(sources, memberOf);
    if (members.size < 2) return [];
    const links = groupBy(pairs, ({ path, file }) => memberOf(path) && `${memberOf(path)}\0${memberOf(file)}`);
    const between: Family["between"] = (from, to) =>
      from.flatMap((a) => to.flatMap((b) => (a === b ? [] : (links.get(`${a}\0${b}`) ?? []))));
    return [{ parent, members, between }];
  });
  const isOwn = (naming: (folder: string) => string, parent: string): boolean =>
    slug(naming(parent)) !== "" &&
    families.filter((other) => slug(naming(other.parent)) === slug(naming(parent))).length === 1;
  return families.map((family) => {
    const naming = [nameOf, String].find((each) => isOwn(each, family.parent));
    return {
      ...family,
      name:
        naming?.(family.parent) ??
        (family.parent === ""
          ? "root"
          : `folder-${[...family.parent].map((letter) => letter.codePointAt(0)?.toString(36)).join("")}`),
    };
  });
}

/** Without the folders that only hold the code, such as `src`. */
export function depthOf(folder: string): number {
  return folder.split("/").filter((name) => !["", "src", "lib"].includes(name)).length;
}

/** What people call a folder. */
export function nameOf(folder: string): string {
  return baseNameOf(folder.replace(/(?:^|\/)(?:src|lib)$/, "")) || "project";
}
