import { type Dependency, joinPath } from "@lehre/schema";
import { recordOf } from "./config.ts";
import { type Package, rangeOf, typesOf } from "./packages.ts";

const RUNTIME = ["dependencies", "peerDependencies", "optionalDependencies"];

/** What the manifests around an importer, nearest first, say of a package. Undefined if it is one of them itself. */
export function dependencyOn(name: string, above: readonly Package[]): Dependency | undefined {
  if (above.some(({ values }) => values.name === name)) return undefined;
  const declarers = [
    ["runtime", above.find(({ values }) => RUNTIME.some((field) => Object.hasOwn(recordOf(values[field]), name)))],
    ["dev", above.find((each) => rangeOf(each, name) !== undefined)],
    ["types", above.find((each) => rangeOf(each, typesOf(name)) !== undefined)],
  ] as const;
  const [declared, declarer] = declarers.find(([, each]) => each) ?? ["nothing", above[0]];
  return { name, manifest: declarer && joinPath(declarer.folder, "package.json"), declared };
}
