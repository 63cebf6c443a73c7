import { baseNameOf, folderOf, foldersUpFrom, type MissingFacts } from "@lehre/schema";
import type { PlacedManifest } from "../manifests/read.ts";
import type { Locations } from "./locations.ts";
import { isWithin } from "./roots.ts";

/**
 * Returns a function that gives the broken manifests which matter to an importer: its own project's, and any other that
 * may have declared the root of what seems to be a library. So a broken fixture or template fails nothing else.
 */
export function manifestFaults(
  manifests: readonly PlacedManifest[],
  locations: Locations,
): (importer: string, libraries: readonly string[]) => Map<string, MissingFacts> {
  const broken = manifests.flatMap(({ path, scope, fault }) => (fault ? { path, scope, fault } : []));
  const namesBelow = new Map(broken.map(({ scope }) => [scope, new Set<string>()]));
  for (const location of broken.length > 0 ? locations.all() : [])
    for (const folder of foldersUpFrom(folderOf(location))) namesBelow.get(folder)?.add(baseNameOf(location));

  return (importer, libraries) =>
    new Map(
      broken
        .filter(({ scope }) => isWithin(importer, scope) || libraries.some((name) => namesBelow.get(scope)?.has(name)))
        .map(({ path, fault }) => [path, fault]),
    );
}
