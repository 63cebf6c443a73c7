import { join } from "node:path";
import {
  type Change,
  decideWrite,
  type Glance,
  unfinishedFinding,
  type Verdict,
  verdictOf,
} from "@lehre/engine/internal";
import { isHookSettings } from "@lehre/hosts";
import { BASELINE_PATH, type Finding, LehreError, RULESET_PATH } from "@lehre/schema";
import { rememberedRuleset } from "../cache/ruleset.ts";
import { StatementCache } from "../cache/statements.ts";
import { exists } from "../files/read.ts";
import type { Search } from "../git/search.ts";
import type { Location } from "../project/location.ts";
import { validatedUnits } from "../project/markers.ts";
import { currentBaseline, documents } from "../project/on-demand.ts";
import { locksHere } from "../scope/locks.ts";
import { aheadOfGit } from "../trees/ahead.ts";
import { commitTree } from "../trees/commit.ts";
import { factsReader, once } from "../trees/content.ts";
import type { DiskTree } from "../trees/disk.ts";
import { OutOfTime } from "../trees/disk-facts.ts";
import { glanceAt } from "../trees/glance.ts";
import { overlayTree } from "../trees/overlay.ts";
import type { FileChange, WriteOptions } from "./check.ts";
import { type Place, placesOf } from "./places.ts";

interface Options extends WriteOptions {
  /** A search that has begun already, perhaps in another project than the one at hand. */
  readonly search?: Search;
}

type Placed = readonly [Place, FileChange];

export async function judgeWrite(
  changes: readonly FileChange[],
  { home, ...options }: Options & { readonly home?: Location },
): Promise<Verdict> {
  const projects = new Map<string, { location: Location; byPath: Map<string, Placed> }>();
  for (const change of changes) {
    for (const place of placesOf(change.path, "content" in change && change.content === null, home)) {
      const project = projects.get(place.location.root) ?? { location: place.location, byPath: new Map() };
      project.byPath.set(place.path, [place, change]);
      projects.set(place.location.root, project);
    }
  }
  const findings: Finding[][] = [];
  for (const { location, byPath } of projects.values())
    findings.push(await judge(location, [...byPath.values()], options).catch(unfinished));
  return verdictOf(findings.flat());
}

/** Hosts let a hook pass when it times out, so lehre gives up first. */
function unfinished(error: unknown): Finding[] {
  if (error instanceof OutOfTime) return [unfinishedFinding()];
  throw error;
}

async function judge(
  location: Location,
  placed: readonly Placed[],
  { landed = false, seconds = 10, search }: Options,
): Promise<Finding[]> {
  const statements = new StatementCache(location.root);
  // For the written files alone, parsing is quicker than opening the cache.
  const cacheFrom = placed.length + 1;
  const glance = glanceAt(location.root);
  const options = {
    cacheFrom,
    factsOf: factsReader(statements),
    seconds,
    needsManifests: glance.needsManifests,
    search: search?.root === location.root ? search : undefined,
  };
  const findings = await aheadOfGit(location.root, options, (disk) => judgeOn(disk, glance, location, placed, landed));
  statements.save();
  return findings;
}

async function judgeOn(
  disk: DiskTree,
  glance: Glance,
  location: Location,
  placed: readonly Placed[],
  landed: boolean,
): Promise<Finding[]> {
  const { root } = location;
  const ruleset = await rememberedRuleset(location);
  const changes = placed.map(([{ path }, change]) => changeOf(change, path, exists(join(root, path))));
  const aliases = new Map(
    placed.flatMap(([{ path, aliasOf }]) => (aliasOf === undefined ? [] : [[path, aliasOf] as const])),
  );
  const realOf = (path: string): string => aliases.get(path) ?? path;
  const committed = commitTree(root, "HEAD", disk.factsOf);

  const undone: Change[] = [];
  for (const { path } of landed ? changes : []) {
    const content = await committed.read(realOf(path));
    undone.push(changeOf({ path, content: content instanceof Uint8Array ? content : null }, path, true));
  }

  const before = landed ? overlayTree(disk, undone, aliases) : disk;
  const verdict = await decideWrite({
    changes: changes.map((change, index) =>
      undone[index]?.kind === "delete" ? { ...change, existed: false } : change,
    ),
    ruleset,
    locks: await locksHere(root),
    validatedUnits: validatedUnits(root, ruleset.status === "loaded" ? ruleset.value.units : []),
    before,
    after: overlayTree(disk, changes, aliases),
    committed,
    glance: landed ? undefined : glance,
    baseline: once(() => currentBaseline(root)),
    loadRuleset: async (content) => (await documents()).rulesetFrom(content),
    committedRuleset: async () => {
      const content = await committed.read(RULESET_PATH);
      return content && (await documents()).rulesetFrom(content);
    },
    committedBaseline: async () => (await documents()).baselineFrom(await committed.read(BASELINE_PATH)),
    async *pasts() {
      const [{ pastOf, pastsBeforeRenames }, { commitNamed }] = [
        await import("../trees/past.ts"),
        await import("../git/run.ts"),
      ];
      if (commitNamed(root, "HEAD")) yield pastOf(root, "HEAD", disk);
      yield* pastsBeforeRenames(root, disk)();
    },
    otherSides: async () =>
      (await import("../git/incoming.ts")).otherSides(root).map((commit) => commitTree(root, commit, disk.factsOf)),
    unswept: async (paths) => {
      const unswept = await disk.unswept([...new Set(paths.map(realOf))]);
      return new Set(paths.filter((path) => unswept.has(realOf(path))));
    },
  });

  const findings = [...verdict.findings];
  for (const change of changes.filter(({ path }) => isHookSettings(path))) {
    const { settingsFindings } = await import("../install/protect.ts");
    findings.push(...settingsFindings(change, await before.read(change.path)));
  }

  // A rule that covers a file under both its names has one thing to say, not two.
  const placeKey = ({ rule_id, path, line, column, detail }: Finding): string =>
    JSON.stringify([rule_id, realOf(path ?? ""), line, column, detail]);
  const underRealName = new Set(findings.filter(({ path }) => !aliases.has(path ?? "")).map(placeKey));
  return findings.filter((finding) => !aliases.has(finding.path ?? "") || !underRealName.has(placeKey(finding)));
}

function changeOf(change: FileChange, path: string, existed: boolean): Change {
  if ("unknown" in change) return { path, existed, kind: "unknown", because: change.unknown };
  const { content } = change;
  if (content === null) return { path, existed, kind: "delete" };
  if (typeof content === "string") return { path, existed, kind: "write", content: Buffer.from(content) };
  if (content instanceof Uint8Array) return { path, existed, kind: "write", content };
  throw new LehreError(`the content for ${path} must be a string, bytes or null`);
}
