import { join } from "node:path";
import { type Change, changeOf, judgeWrite, withChanges } from "@lehre/engine/internal";
import { isHookSettings } from "@lehre/hosts";
import { BASELINE_PATH, type Finding, once, RULESET_PATH } from "@lehre/schema";
import { bytesOf, exists } from "../files/read.ts";
import { branchPoint } from "../git/base.ts";
import { otherSides } from "../git/incoming.ts";
import { commitNamed } from "../git/run.ts";
import { asCommitted, baselineFrom, readBaseline, readRuleset, rulesetFrom } from "../project/documents.ts";
import type { Location } from "../project/location.ts";
import { validatedUnits } from "../project/markers.ts";
import { locksHere } from "../scope/locks.ts";
import { commitTree } from "../trees/commit.ts";
import type { DiskTree } from "../trees/disk.ts";
import { pastOf, pastsBeforeRenames } from "../trees/past.ts";
import type { PlacedChange } from "./places.ts";

/** Gathers from the disk and from git what the engine may need to judge a write in one project. */
export async function findingsOn(
  disk: DiskTree,
  location: Location,
  placed: readonly PlacedChange[],
  landed: boolean,
): Promise<Finding[]> {
  const { root } = location;
  const ruleset = readRuleset(location);
  const changes = placed.map((change) => changeOf(change, exists(join(root, change.path))));
  const aliases = new Map(
    placed.flatMap(({ path, aliasOf }) => (aliasOf === undefined ? [] : [[path, aliasOf] as const])),
  );
  const realOf = (path: string): string => aliases.get(path) ?? path;
  const treeAt = (commit: string): ReturnType<typeof commitTree> =>
    commitTree(root, commit, { checkpoint: disk.checkpoint });
  const committed = treeAt("HEAD");
  const atHead = async (path: string) => asCommitted(await committed.read(path));
  // A path that leads through a link adds no file.
  const unlisted = async (paths: readonly string[]): Promise<Set<string>> =>
    new Set([...aliases.keys(), ...(await disk.unswept(paths.filter((path) => !aliases.has(path))))]);

  const undone: Change[] = [];
  for (const { path } of landed ? changes : [])
    undone.push(changeOf({ path, content: bytesOf(await committed.read(realOf(path))) ?? null }, true));

  const verdict = await judgeWrite({
    changes: changes.map((change, index) =>
      undone[index]?.kind === "delete" ? { ...change, existed: false } : change,
    ),
    ruleset,
    locks: await locksHere(root),
    validatedUnits: validatedUnits(root, ruleset.status === "loaded" ? ruleset.value.units : []),
    before: landed ? withChanges(disk, undone) : disk,
    after: withChanges(disk, changes, unlisted),
    committed,
    baseline: once(async () => readBaseline(root)),
    loadRuleset: async (content) => rulesetFrom(content),
    committedRuleset: async () => {
      const content = await atHead(RULESET_PATH);
      return content && rulesetFrom(content);
    },
    committedBaseline: async () => baselineFrom(await atHead(BASELINE_PATH)),
    async *pasts() {
      if (commitNamed(root, "HEAD")) yield pastOf(root, "HEAD", disk);
      yield* pastsBeforeRenames(root, disk)();
    },
    bases: once(async () => [branchPoint(root) ?? "HEAD", ...otherSides(root)].map(treeAt)),
    recent: async () =>
      [...new Set([commitNamed(root, "HEAD") ?? [], branchPoint(root) ?? []].flat())].map((commit) =>
        pastOf(root, commit, disk),
      ),
    otherSides: async () => otherSides(root).map(treeAt),
    unswept: async (paths) => {
      const unswept = await disk.unswept([...new Set(paths.map(realOf))]);
      return new Set(paths.filter((path) => unswept.has(realOf(path))));
    },
  });

  const findings = [...verdict.findings];
  for (const change of changes.filter(({ path }) => isHookSettings(path))) {
    const { settingsFindings } = await import("../install/protect.ts");
    findings.push(
      ...settingsFindings(change, await (landed ? committed : disk).read(landed ? realOf(change.path) : change.path)),
    );
  }

  // A rule that covers a file under both its names has one thing to say, not two.
  const placeKey = ({ rule_id, path, line, column, detail }: Finding): string =>
    JSON.stringify([rule_id, realOf(path ?? ""), line, column, detail]);
  const underRealName = new Set(findings.filter(({ path }) => !aliases.has(path ?? "")).map(placeKey));
  return findings.filter((finding) => !aliases.has(finding.path ?? "") || !underRealName.has(placeKey(finding)));
}
