import type { Policy } from "../policy.ts";
import type { Tree } from "../tree.ts";
import { PythonModules } from "./python.ts";

const indexes = new WeakMap<Tree, { roots: readonly string[]; modules: Promise<PythonModules> }>();

/** A tree never changes, so it is listed and indexed once for a policy. */
export function modulesOf(tree: Tree, { roots }: Pick<Policy, "roots">): Promise<PythonModules> {
  const known = indexes.get(tree);
  if (known?.roots === roots) return known.modules;
  const modules = tree.files().then((files) => new PythonModules(files, roots));
  indexes.set(tree, { roots, modules });
  return modules;
}
