import { type Language, once } from "@lehre/schema";
import { type Change, redirectsImports } from "./change.ts";
import { inOrder } from "./content.ts";
import { memoryTree } from "./memory.ts";
import type { Tree } from "./tree.ts";

/** `base` with the content that some files have in `donor`. The list of files stays as it is. */
export function withFilesFrom(donor: Tree, paths: ReadonlySet<string>, base: Tree): Tree {
  return {
    languages: base.languages,
    checkpoint: base.checkpoint,
    surroundings: base.surroundings,
    files: () => base.files(),
    async facts(asked, wanted) {
      const replaced = asked.filter((path) => paths.has(path));
      if (replaced.length === 0) return base.facts(asked, wanted);
      const kept = asked.filter((path) => !paths.has(path));
      const [own, others] = [await donor.facts(replaced, wanted), await base.facts(kept, wanted)];
      return inOrder(asked, (path) => own.get(path) ?? others.get(path));
    },
    content: (path) => (paths.has(path) ? donor : base).content(path),
    lines: (path) => (paths.has(path) ? donor : base).lines(path),
  };
}

/** Those of the paths that a sweep would not see, such as git-ignored ones. */
export type Unswept = (paths: readonly string[]) => Promise<ReadonlySet<string>>;

/** `base` as it would be after the changes. */
export function withChanges(base: Tree, changes: readonly Change[], unswept: Unswept = async () => new Set()): Tree {
  const pathsOf = (test: (change: Change) => boolean): string[] => changes.filter(test).map(({ path }) => path);
  const contents = changes.flatMap((change) =>
    change.kind === "write" ? [[change.path, change.content] as const] : [],
  );
  const written = memoryTree(Object.fromEntries(contents), base.languages);
  const alike = new Map<Language, Promise<Tree | undefined>>();
  const changed: Tree = {
    ...withFilesFrom(written, new Set(pathsOf(({ kind }) => kind !== "unknown")), base),
    files: once(async () => {
      const created = pathsOf(({ kind, existed }) => kind === "write" && !existed);
      const deleted = new Set(pathsOf(({ kind }) => kind === "delete"));
      const [files, unseen] = await Promise.all([base.files(), unswept(created)]);
      const kept = files.filter((path) => !deleted.has(path));
      return [...new Set([...kept, ...created.filter((path) => !unseen.has(path))])].sort();
    }),
    resolvesLike(language) {
      const answer =
        alike.get(language) ??
        redirectsImports(changes, language, base, changed).then((redirects) => (redirects ? undefined : base));
      alike.set(language, answer);
      return answer;
    },
  };
  return changed;
}
