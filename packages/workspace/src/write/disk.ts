import { basename, join } from "node:path";
import type { Disk } from "@lehre/hosts";
import { exists, isFile } from "../files/read.ts";
import { git, recordsOf } from "../git/run.ts";

/** What a host looks at to repair a path. Outside git a search finds nothing, and the write is then denied. */
export const HOST_DISK: Disk = {
  exists,
  filesNamed: (folder, name) =>
    [...new Set(recordsOf(git(folder, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])))]
      .filter((path) => basename(path) === name)
      .map((path) => join(folder, path))
      .filter(isFile),
};
