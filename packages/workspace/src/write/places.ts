import { basename, dirname, join, resolve } from "node:path";
import type { FileChange } from "@lehre/engine/internal";
import { RULESET_PATH } from "@lehre/schema";
import { realPath, within } from "../files/paths.ts";
import { type Location, locationAt, projectAbove } from "../project/location.ts";

/** One name that a project has for a file. */
export interface Place {
  readonly location: Location;
  readonly path: string;
  /** The file's real path in the same project, if this one leads there through a link. */
  readonly aliasOf?: string;
}

/**
 * Rules see a file under the path given and under its real path, each in the project nearest above it.
 * `home` is a project that was opened explicitly, perhaps with another ruleset.
 */
export function placesOf(file: string, isDeletion: boolean, home?: Location): Place[] {
  // Deleting a link removes the link, not its target.
  const realFile = isDeletion ? join(realPath(dirname(file)), basename(file)) : realPath(file);
  const real = placeOf(realFile, home);
  const given = resolve(file) === realFile ? undefined : placeOf(resolve(file), home);
  const places = real ? [real] : [];
  if (given && given.location.root !== real?.location.root) places.push(given);
  else if (given && real && given.path !== real.path) places.push({ ...given, aliasOf: real.path });

  const linked = places.flatMap((place) => controlPlanePlace(place, realFile));
  return [...places, ...linked.filter(({ path }) => !places.some((place) => place.path === path))];
}

/** A change by its path in one project. */
export type PlacedChange = FileChange & Pick<Place, "aliasOf">;

/** The same writes under the names of the links that lead to their files, since a sweep reads those too. */
export function linksTo(changes: readonly PlacedChange[], root: string, links: readonly string[]): PlacedChange[] {
  return links.flatMap((link) => {
    const target = within(root, realPath(join(root, link)));
    const change = changes.find(({ path }) => path === target);
    const isWritten = change && !("content" in change && change.content === null);
    return isWritten && !changes.some(({ path }) => path === link) ? { ...change, path: link, aliasOf: target } : [];
  });
}

function placeOf(file: string, home: Location | undefined): Place | undefined {
  const nearest = projectAbove(dirname(file));
  const realNearest = nearest === undefined ? undefined : realPath(nearest);
  const inHome = home && within(home.root, file);
  const isNested = home && realNearest !== undefined && (within(home.root, realNearest) ?? "") !== "";
  if (home && inHome && !isNested) return { location: home, path: inHome };
  if (nearest === undefined || realNearest === undefined) return undefined;
  return { location: realNearest === home?.root ? home : locationAt(realNearest), path: within(nearest, file) ?? "" };
}

/** The ruleset, or `.lehre` itself, may be a link. Writing what it points to is writing it. */
function controlPlanePlace({ location, path }: Place, realFile: string): Place[] {
  if (realPath(location.rulesetFile) === realFile) return [{ location, path: RULESET_PATH, aliasOf: path }];
  const inside = within(realPath(join(location.root, ".lehre")), realFile);
  return inside === undefined ? [] : [{ location, path: `.lehre/${inside}`, aliasOf: path }];
}
