import { join, resolve } from "node:path";
import { didYouMean, LehreError } from "@lehre/schema";
import { realPath, within } from "./paths.ts";
import { exists } from "./read.ts";

/** The files that arguments name: files, folders, or globs with the usual `**`. */
export async function selectFiles(
  root: string,
  cwd: string,
  args: readonly string[],
  files: readonly string[],
): Promise<string[]> {
  const here = within(root, realPath(cwd));
  const known = new Set(files);
  const selected: string[][] = [];
  for (const argument of args) {
    const absolute = resolve(here === undefined ? root : join(root, here), argument);
    const path = within(root, absolute) ?? within(root, realPath(absolute));
    if (path === undefined) throw new LehreError("usage", `${argument} is outside the project at ${root}`);

    if (known.has(path)) {
      selected.push([path]);
    } else if (exists(join(root, path))) {
      // Something that a sweep passes over is no error: tools hand over every changed file.
      const real = within(root, realPath(absolute)) ?? path;
      selected.push(files.filter((file) => real === "" || file === real || file.startsWith(`${real}/`)));
    } else {
      const { default: micromatch } = await import("micromatch");
      const matched = micromatch(files, path.replace(/\\+$/, "") || ".", { dot: true });
      if (matched.length === 0)
        throw new LehreError("not-found", `no file matches ${argument}${didYouMean(path, files)}`);
      selected.push(matched);
    }
  }
  return [...new Set(selected.flat())].sort();
}
