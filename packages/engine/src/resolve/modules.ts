import type { Tree } from "../tree.ts";
import { PythonModules } from "./python.ts";

const indexes = new WeakMap<Tree, Promise<PythonModules>>();

/** A tree never changes, so it is listed and indexed once. */
export function modulesOf(tree: Tree): Promise<PythonModules> {
  const index = indexes.get(tree) ?? tree.files().then((files) => new PythonModules(files));
  indexes.set(tree, index);
  return index;
}
