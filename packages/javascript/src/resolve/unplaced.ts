import type { ResolvedModule } from "@lehre/schema";
import { canNamePackage } from "../names.ts";
import { hasScheme } from "./import-maps.ts";
import { generatorOf, type Importer } from "./importers.ts";

const AS_ALIAS = `If it is an alias, add it to "paths" in tsconfig.json, or have a person add it to "aliases" in lehre's ruleset.`;

/** Why a specifier that leads to no file, and that no manifest declares, cannot be taken for a library. */
export function doubtAbout(specifier: string, { config, apps }: Importer): ResolvedModule["unplaced"] {
  if (hasScheme(specifier)) return undefined;
  const isPackageName = canNamePackage(specifier);
  const asPackage = isPackageName ? " If it is a package, declare it in package.json." : "";
  const [[broken] = []] = config.faults;
  if (broken !== undefined) return { cause: `${broken} cannot be read`, remedy: `Repair ${broken}.${asPackage}` };
  const [missing] = config.missing;
  if (missing) {
    const command = generatorOf(missing.name, apps)?.framework.generated?.command;
    const isPath = /^\.|\/\.[\w-]+\//.test(missing.name) || config.references.includes(missing.name);
    const remedy = command ? `Run \`${command}\`` : isPath ? "Generate or restore that file" : "Install that package";
    return {
      cause: `${missing.name} is missing, which ${missing.namedIn} names`,
      remedy: `${remedy} before lehre runs.${asPackage} ${AS_ALIAS}`,
    };
  }
  if (isPackageName) return undefined;
  return { cause: "it cannot be the name of a package, and no configuration says where it leads", remedy: AS_ALIAS };
}
