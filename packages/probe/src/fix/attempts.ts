import { join } from "node:path";
import { createAtomically, writeAtomically } from "@lehre/workspace";
import { deltaPatch, linesOf } from "./delta.ts";
import type { SetupValues } from "./setup-values.ts";
import type { Store } from "./store.ts";

/** Keeps a tree as a patch on the last commit, where neither `git status` nor `git clean` looks. Returns its path. */
export function keepAttempt(store: Store, tree: string, name: string, values: SetupValues): string {
  const patch = Buffer.from(patchOf(store, tree, values), "latin1");
  for (let number = 1; ; number++) {
    const file = join(store.commonDirectory, "lehre", "attempts", `${name}-${number}.patch`);
    if (!createAtomically(store.commonDirectory, file, "")) continue;
    writeAtomically(store.commonDirectory, file, patch);
    return file;
  }
}

function patchOf(store: Store, tree: string, values: SetupValues): string {
  const changes = store.changes(store.base, tree).map(({ before, after }) => {
    const old = before?.content() ?? "";
    if (!after) return { before, after, old, content: "" };
    const known = new Set(linesOf(old));
    const content = linesOf(after.content())
      .map((line) => (known.has(line) ? line : values.hiddenIn(line)))
      .join("");
    const name = before ? after.name : values.hiddenIn(after.name);
    const id = content === after.content() ? after.id : store.blobOf(content);
    return { before, after: { name, mode: after.mode, id }, old, content };
  });
  const plain = changes.filter(({ old }) => !values.areIn(old));
  // A diff quotes the lines that it removes and those around them.
  const delicate = changes
    .filter(({ old }) => values.areIn(old))
    .map((change) => {
      const diff = store.diff(store.treeWith(store.base, [change]));
      if (!values.areIn(diff) && !diff.includes("\nGIT binary patch\n")) return diff;
      const header = /^[\s\S]*?^index .*\n/m.exec(diff)?.[0];
      return header ? header + deltaPatch(change.old, change.content) : diff;
    });
  return [store.diff(store.treeWith(store.base, plain)), ...delicate].join("");
}
