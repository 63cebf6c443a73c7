import { type Build, checkUnit } from "@lehre/engine";
import { bytesOf } from "../files/read.ts";
import { LAUNCHER_PATH } from "../install/launcher.ts";
import { harmsOf } from "../install/protect.ts";
import { isHookSettings } from "../install/targets.ts";
import { markerPath, validatedUnits } from "../project/markers.ts";
import type { FileTree } from "../trees/content.ts";

/** What has been done to the hook itself since a commit, that the hook would have refused as a write. */
export async function hookTampering(committed: FileTree, disk: FileTree): Promise<string[]> {
  const paths = [...(await committed.files()), ...(await disk.files())].filter(
    (path) => path === LAUNCHER_PATH || isHookSettings(path),
  );
  const notices: string[] = [];
  for (const path of new Set(paths)) {
    const harms = harmsOf(path, await committed.read(path), bytesOf(await disk.read(path)));
    if (harms.length > 0) notices.push(`${path} has changed, and lehre's hook may no longer run`);
  }
  return notices;
}

/** Markers that are new since a commit, for units that do not pass. The hook runs no linter, so those count as passed. */
export async function unearnedMarkers(
  root: string,
  committed: FileTree,
  subject: Pick<Build, "ruleset" | "baseline" | "tree">,
): Promise<string[]> {
  const validated = validatedUnits(root, subject.ruleset.units);
  const build = { ...subject, validatedUnits: validated, unreadableDirectories: [], runLinter: async () => [] };
  const old = new Set(await committed.files());
  const notices: string[] = [];
  for (const unit of subject.ruleset.units.filter((each) => validated.has(each.id) && !old.has(markerPath(each)))) {
    if (!(await checkUnit(unit, build)).passed)
      notices.push(`unit ${unit.id} is marked as validated, but does not pass: \`lehre close ${unit.id}\` says why`);
  }
  return notices;
}
