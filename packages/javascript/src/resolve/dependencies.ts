import { type Dependency, joinPath } from "@lehre/schema";
import { recordOf } from "./config.ts";
import { type Package, rangeOf, typesOf } from "./packages.ts";

const RUNTIME = ["dependencies", "peerDependencies", "optionalDependencies"];
/** The program that runs the code brings these along. Their packages hold only types or a launcher. */
const FROM_HOST = new Set(["bun", "electron", "k6", "meteor", "vscode"]);

/** What the manifests around an importer, nearest first, say of a package. Undefined if none has to declare it. */
export function dependencyOn(name: string, above: readonly Package[]): Dependency | undefined {
  if (FROM_HOST.has(name) || above.some(({ values }) => values.name === name)) return undefined;
  const declarers = [
    ["runtime", above.find(({ values }) => RUNTIME.some((field) => Object.hasOwn(recordOf(values[field]), name)))],
    ["dev", above.find((each) => rangeOf(each, name) !== undefined)],
    ["types", above.find((each) => rangeOf(each, typesOf(name)) !== undefined)],
  ] as const;
  const [declared, declarer] = declarers.find(([, each]) => each) ?? ["nothing", above[0]];
  return { name, manifest: declarer && joinPath(declarer.folder, "package.json"), declared };
}
