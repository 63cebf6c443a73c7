import { resolve } from "node:path";
import { starterRuleset } from "@lehre/proposals";
import { LehreError } from "@lehre/schema";
import {
  diskTree,
  exists,
  jsonText,
  locationAt,
  type OpenOptions,
  realDirectory,
  writeAtomically,
} from "@lehre/workspace";
import { openProject, type Project } from "./project.ts";

/** Makes `directory` a project, with a starter ruleset that its tree passes. It never overwrites one. */
export async function initProject(directory: string, { ruleset }: Pick<OpenOptions, "ruleset"> = {}): Promise<Project> {
  const { root, rulesetFile } = locationAt(realDirectory(directory));
  const file = ruleset === undefined ? rulesetFile : resolve(ruleset);
  if (exists(file)) throw new LehreError("refused", `${file} already exists, and init never overwrites a ruleset`);
  writeAtomically(root, file, jsonText(await starterRuleset(diskTree(root))));
  return openProject(root, { ruleset, searchUp: false });
}
