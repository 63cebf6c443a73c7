import { posix } from "node:path";
import { languageOf } from "@lehre/schema";
import { explainFile, LANGUAGES, type Location } from "@lehre/workspace";
import { codeLinesOf } from "./code-lines.ts";
import type { Change } from "./store.ts";

const LINK = "120000";

/** How a fix is rid of a rule's findings without mending the code that has them. `checkout` holds the fix. */
export async function evasions(
  checkout: Location,
  id: string,
  offenders: readonly string[],
  changes: readonly Change[],
): Promise<string[]> {
  const found: string[] = [];
  for (const { before, after } of changes) {
    if (!before || !offenders.includes(before.path)) continue;
    const { path } = before;
    if (!after || (after.mode === LINK && before.mode !== LINK)) found.push(`deleting ${path} is no fix`);
    else if (codeLinesOf(after.content()).length === 0 && !isBarePackage(path, before.content()))
      found.push(`emptying ${path} is no fix`);
    else if (after.path !== path && !(await staysInSight(checkout, id, path, after.path)))
      found.push(`moving ${path} to ${after.path}, where ${id} does not look, is no fix`);
  }
  return found;
}

/** A package's own file that loses its one line is as it should be. */
function isBarePackage(path: string, content: string): boolean {
  return (languageOf(LANGUAGES, path)?.standsForFolder(path) ?? false) && codeLinesOf(content).length === 1;
}

async function staysInSight(checkout: Location, id: string, from: string, to: string): Promise<boolean> {
  const typeOf = (path: string): string => languageOf(LANGUAGES, path)?.id ?? posix.extname(path);
  if (to.startsWith("../") || typeOf(from) !== typeOf(to)) return false;
  const { exempt, rules } = await explainFile(checkout, to);
  return exempt === null && rules.some((rule) => rule.id === id);
}
