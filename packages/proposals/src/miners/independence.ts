import { baseNameOf } from "@lehre/schema";
import { depthOf, type Family, familiesOf } from "./families.ts";
import { below, type Candidate, type Codebase, importingFile, inWords, type Miner, observed } from "./miner.ts";

const MIN_SHARED_NAMES = 3;
const MAX_GROUPS = 12;

/** Folders that are built alike, as adapters or features are, and that do not import each other. */
export const independence: Miner = {
  quota: 2,
  mine: (codebase) =>
    familiesOf(codebase).flatMap((family) => {
      const similar = alike(family);
      // What several siblings use is a service for them, and the next to use it does no wrong.
      const usersOf = (folder: string): string[] =>
        [...family.members.keys()].filter((other) => family.between([other], [folder]).length > 0);
      const independent = apart(similar, family).filter((folder) => usersOf(folder).length < 2);
      // If one of a kind builds on another, it is chance that the rest do not. A base that all of them use is fine.
      const isChance = family.between(similar, independent).length > 0 || independent.length * 3 < similar.length * 2;
      return isChance ? [] : candidateFor(independent, family, codebase);
    }),
};

/** Unrelated folders do not import each other either, but that is no design. Shared file names show one. */
function alike({ members }: Family): string[] {
  const layouts = [...members].map(([folder, files]) => ({
    folder,
    names: new Set(
      files.map((path) => path.slice(folder.length)).filter((name) => !/\/(?:__init__|index)\.\w+$/.test(name)),
    ),
  }));
  const clusters = layouts.map(({ names }) =>
    layouts.filter((other) => {
      const shared = [...names].filter((name) => other.names.has(name)).length;
      return shared >= MIN_SHARED_NAMES && shared * 4 >= Math.max(names.size, other.names.size);
    }),
  );
  return clusters.reduce((a, b) => (b.length > a.length ? b : a), []).map(({ folder }) => folder);
}

/** Drops the most entangled folder, such as a common base, until none imports another. */
function apart(folders: readonly string[], family: Family): string[] {
  const ties = (folder: string): number =>
    family.between([folder], folders).length + family.between(folders, [folder]).length;
  const worst = folders.toSorted((a, b) => ties(b) - ties(a))[0];
  return worst === undefined || ties(worst) === 0
    ? [...folders]
    : apart(
        folders.filter((folder) => folder !== worst),
        family,
      );
}

function candidateFor(folders: readonly string[], { parent, name, members }: Family, codebase: Codebase): Candidate[] {
  const [first, second] = folders;
  if (first === undefined || second === undefined || folders.length > MAX_GROUPS) return [];
  const groups = folders.map((folder) => [below(folder)]);
  const evidence = folders.flatMap(
    (folder) => codebase.imports.find(({ path, file }) => file && path.startsWith(`${folder}/`)) ?? [],
  );
  const rule = (indirect: boolean) =>
    observed({
      id: `${name}-independent`,
      rationale: `In ${parent || "this project"}, ${inWords(folders.map(baseNameOf))} are built alike and none imports another. So each can be changed, replaced or removed alone.`,
      evidence,
      violates: importingFile(first, members.get(second)?.[0] ?? "", codebase.languages),
      check: { kind: "independence", groups, except: codebase.aside, ...(indirect ? {} : { indirect }) },
    });
  const support = folders.flatMap((folder) => members.get(folder) ?? []).length;
  return [
    {
      rule: rule(true),
      weaker: rule(false),
      support,
      worth: 6 + Math.min(folders.length, 4) / 2 - depthOf(parent) / 2,
    },
  ];
}
