import { type FileChange, unfinishedFinding, type Verdict, verdictOf } from "@lehre/engine/internal";
import { type Finding, isSource } from "@lehre/schema";
import { LANGUAGES } from "../languages.ts";
import type { Location } from "../project/location.ts";
import { diskTree } from "../trees/disk.ts";
import { findingsOn } from "./judge.ts";
import { linksTo, type PlacedChange, placesOf } from "./places.ts";

export interface WriteOptions {
  /** The change is on the disk already, so compare it with `HEAD`. */
  readonly landed?: boolean;
  /** How long judging may take, 10 by default. After that the write is denied, and what has been read is kept. */
  readonly seconds?: number;
}

class OutOfTime extends Error {}

/** Judges changes to absolute paths as one write. Each file answers to the project nearest above it. */
export async function checkWrite(
  changes: readonly FileChange[],
  { home, landed = false, seconds = 10 }: WriteOptions & { readonly home?: Location } = {},
): Promise<Verdict> {
  const projects = new Map<string, { location: Location; byPath: Map<string, PlacedChange> }>();
  for (const change of changes) {
    const isDeletion = "content" in change && change.content === null;
    for (const { location, path, aliasOf } of placesOf(change.path, isDeletion, home)) {
      const project = projects.get(location.root) ?? { location, byPath: new Map() };
      project.byPath.set(path, { ...change, path, aliasOf });
      projects.set(location.root, project);
    }
  }

  // Hosts let a hook pass when it times out, so lehre gives up first.
  const deadline = Date.now() + 1000 * seconds;
  const checkpoint = (): void => {
    if (Date.now() > deadline) throw new OutOfTime();
  };
  const findings: Finding[][] = [];
  for (const { location, byPath } of projects.values()) {
    const placed = [...byPath.values()];
    // For the written files alone, parsing is quicker than opening the cache.
    const disk = diskTree(location.root, { cacheFrom: placed.length + 1, checkpoint });
    try {
      // Only a listing tells which links lead to a file. git makes it while the write is judged under its own names.
      const [listing, own] = await Promise.all([
        placed.some(({ path }) => isSource(LANGUAGES, path)) ? disk.listing() : undefined,
        findingsOn(disk, location, placed, landed),
      ]);
      const linked = linksTo(placed, location.root, listing?.links ?? []);
      findings.push(linked.length > 0 ? await findingsOn(disk, location, [...placed, ...linked], landed) : own);
      disk.save();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      findings.push([unfinishedFinding(seconds, disk.save())]);
    }
  }
  return verdictOf(findings.flat());
}
