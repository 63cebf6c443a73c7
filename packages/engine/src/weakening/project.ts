import {
  BASELINE_PATH,
  canonicalJson,
  type Fault,
  type Finding,
  type Loaded,
  locateFaults,
  RULESET_PATH,
  type Ruleset,
} from "@lehre/schema";
import { debtsIn } from "../compare/additions.ts";
import { SUPPRESSION } from "../compare/debts.ts";
import type { Renames } from "../compare/renames.ts";
import type { Past, Pasts, Snapshot } from "../compare/snapshot.ts";
import { isBlocking, policyOf, withRules } from "../evaluate/policy.ts";
import type { Tree } from "../tree/tree.ts";
import { baselineGrowth } from "./baseline.ts";
import { newBlindSpots } from "./blind-spots.ts";
import { lineWeakenings, openLinesIn } from "./lines.ts";
import { emptiedPatterns, withFollowedPatterns } from "./moved-patterns.ts";
import { editWeakenings } from "./ruleset.ts";
import { acrossVersions } from "./version.ts";
import type { Weakening } from "./weakening.ts";

/** Every way in which what governs the project is weaker `now` than `then`. With no ruleset then, nothing is. */
export async function projectWeakenings(then: Snapshot, now: Snapshot, past: Past, older: Pasts): Promise<Weakening[]> {
  if (then.ruleset === undefined) return [];
  if (now.ruleset === undefined) return inFile(RULESET_PATH, ["the ruleset is deleted"]);
  return [
    ...(await between(then.ruleset, now.ruleset, now.tree, past, older)),
    ...inFile(BASELINE_PATH, await baselineGrowth(then, now, past.renames)),
    ...(await nestingChanges(then, now, past.renames)),
    ...(await lineWeakenings(await openLinesIn(then.tree), now.tree)),
  ];
}

function inFile(path: string, details: readonly string[]): Weakening[] {
  return details.map((detail) => ({ path, line: null, detail }));
}

async function between(
  then: Loaded<Ruleset>,
  now: Loaded<Ruleset>,
  tree: Tree,
  past: Past,
  older: Pasts,
): Promise<Weakening[]> {
  if (then.status === "newer" && now.status !== "newer")
    return inFile(RULESET_PATH, ["the ruleset replaces one from a newer lehre"]);
  if (then.status !== "loaded") return [];
  if (now.status !== "loaded") return inFile(RULESET_PATH, ["the ruleset no longer loads"]);
  async function* pasts(): AsyncGenerator<Past> {
    yield past;
    yield* older();
  }
  const faults = [
    ...(await rulesetWeakenings(then.value, now.value, tree, pasts)),
    ...(await emptiedPatterns(then.value, now.value, past, tree)),
  ];
  return [...inRuleset(now.text, faults), ...(await newBlindSpots(now.value, past, tree))];
}

export function inRuleset(text: string, faults: readonly Fault[]): Weakening[] {
  return locateFaults(text, faults).map(({ line, message }) => ({ path: RULESET_PATH, line, detail: message }));
}

/** How `next` is weaker than `old`, apart from patterns that follow files which have moved since one of the `pasts`. */
export async function rulesetWeakenings(old: Ruleset, next: Ruleset, tree: Tree, pasts?: Pasts): Promise<Fault[]> {
  const { old: respelt, faults } = await acrossVersions(old, next, tree);
  let [followed, weakenings] = [respelt, editWeakenings(respelt, next)];
  const taken = pasts && weakenings.length === 0 ? await takenAfterMove(respelt, next, tree, pasts) : [];
  for await (const past of pasts && weakenings.length > 0 ? pasts() : []) {
    followed = await withFollowedPatterns(followed, next, past, tree);
    weakenings = editWeakenings(followed, next);
    if (weakenings.length === 0) break;
  }
  // Under version 1 a suppression is a mere comment, which anyone may write. Raising the version puts it in force.
  const isRaised = old.version === 1 && next.version > 1;
  const debts = isRaised
    ? await debtsIn(withRules(policyOf(next, tree.languages), isBlocking), tree, await tree.files())
    : [];
  const awakened = debts
    .filter(({ rule_id }) => rule_id === SUPPRESSION)
    .map(({ path, line, subjects: [rule] }) => ({
      path: ["version"],
      message: `the new version puts in force the exception to ${rule} at ${path}:${line}`,
    }));
  return [...faults, ...taken, ...weakenings, ...awakened];
}

/** A layer or a group that grows while another's files have moved out of its pattern could be taking those. */
async function takenAfterMove(old: Ruleset, next: Ruleset, tree: Tree, pasts: Pasts): Promise<Fault[]> {
  const before = new Map(old.rules.map(({ id, check }) => [id, canonicalJson(check)]));
  const grown = policyOf(next, tree.languages).rules.map(
    ({ id, check, evaluator }) =>
      evaluator.patterns.some(({ rivals }) => rivals) && before.has(id) && before.get(id) !== canonicalJson(check),
  );
  for await (const past of grown.includes(true) ? pasts() : [])
    return (await emptiedPatterns(old, next, past, tree)).filter(
      ({ path }) => path[0] === "rules" && grown[Number(path[1])],
    );
  return [];
}

async function nestingChanges(then: Snapshot, now: Snapshot, renames: Renames): Promise<Weakening[]> {
  const rulesetIn = (folder: string): string => `${folder}/${RULESET_PATH}`;
  const old = new Set(then.nestedProjects.map(rulesetIn).map((path) => renames.get(path) ?? path));
  const files = await now.tree.files();
  const changeOf = (folder: string, detail: string): Weakening => ({ path: rulesetIn(folder), line: null, detail });
  return [
    ...now.nestedProjects
      .filter((folder) => !old.has(rulesetIn(folder)))
      .map((folder) => changeOf(folder, `a new ruleset in ${folder} takes that folder away from the rules`)),
    ...then.nestedProjects
      .filter((folder) => files.some((path) => path.startsWith(`${folder}/`)))
      .map((folder) => changeOf(folder, `the ruleset in ${folder} is deleted`)),
  ];
}

/** Parts new debts into the suppressions among them, which are for a person to hear of, and the rest. */
export function withoutSuppressions(debts: readonly Finding[]): { findings: Finding[]; weakenings: Weakening[] } {
  return {
    findings: debts.filter(({ rule_id }) => rule_id !== SUPPRESSION),
    weakenings: debts
      .filter(({ rule_id }) => rule_id === SUPPRESSION)
      .map(({ path, line, subjects: [rule] }) => ({
        path: path ?? "",
        line,
        detail: `${path}:${line} has a new suppression of rule ${rule}`,
      })),
  };
}
