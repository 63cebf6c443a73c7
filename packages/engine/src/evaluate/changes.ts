// The rules on what becomes of a file. No single tree can break them, so a plain sweep has nothing to say.
import type { Finding } from "@lehre/schema";
import type { Fate } from "../checks/kind.ts";
import type { Change } from "../tree/change.ts";
import type { Tree } from "../tree/tree.ts";
import { findingOf } from "./findings.ts";
import type { ActiveRule, Policy } from "./policy.ts";

/** A commit, and the files that differ from it now. */
export interface Base {
  readonly tree: Tree;
  readonly touched: readonly string[];
}

/** The commit at which the branch began. After it come others: what one of them has too is not this change's doing. */
export type Bases<Each = Base> = () => Promise<readonly Each[]>;

function findingsOf(rules: readonly ActiveRule[], path: string, fate: Fate): Finding[] {
  return rules.flatMap((rule) => {
    const { evaluator } = rule;
    const applies = (evaluator.needs === "edit" || evaluator.needs === "history") && rule.covers(path);
    return applies ? evaluator.evaluate(fate).map((hit) => findingOf(rule, path, hit)) : [];
  });
}

const needing = ({ rules }: Policy, needs: "edit" | "history"): ActiveRule[] =>
  rules.filter(({ evaluator }) => evaluator.needs === needs);

/** For all that has changed since the base, by whatever means. */
export async function historyFindings(policy: Policy, bases: Bases, tree: Tree): Promise<Finding[]> {
  const rules = needing(policy, "history");
  const [base, ...others] = rules.length > 0 ? await bases() : [];
  if (!base) return [];
  const [then, now] = [new Set(await base.tree.files()), new Set(await tree.files())];
  const touchedSets = others.map(({ touched }) => new Set(touched));
  return base.touched
    .filter((path) => touchedSets.every((touched) => touched.has(path)))
    .flatMap((path) => findingsOf(rules, path, !then.has(path) ? "created" : now.has(path) ? "changed" : "deleted"));
}

/** For the changes of one write. */
export async function editFindings(
  policy: Policy,
  changes: readonly Change[],
  { before, after }: { readonly before: Tree; readonly after: Tree },
  bases: Bases<Tree>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { path, kind, existed } of changes) {
    const fateSince = (existed: boolean): Fate => (!existed ? "created" : kind === "delete" ? "deleted" : "changed");
    findings.push(...findingsOf(needing(policy, "edit"), path, fateSince(existed)));

    const rules = needing(policy, "history").filter(({ covers }) => covers(path));
    if (rules.length === 0) continue;
    const trees = await bases();
    if (kind !== "unknown" && (await restores(path, before, after, trees))) continue;
    findings.push(...findingsOf(rules, path, fateSince((await trees[0]?.files())?.includes(path) ?? false)));
  }
  return findings;
}

/** To put a file back as it was is how a breach is repaired. */
async function restores(path: string, before: Tree, after: Tree, bases: readonly Tree[]): Promise<boolean> {
  const textIn = async (tree: Tree): Promise<string> => JSON.stringify(await tree.lines(path));
  const [old, next, ...texts] = await Promise.all([before, after, ...bases].map(textIn));
  if (!texts.includes(next ?? "")) return false;
  // git may check a file out with other line endings than it stores. But to change only those repairs nothing.
  if (old !== next) return true;
  const bytesIn = async (tree: Tree): Promise<string | undefined> => {
    const content = await tree.content(path);
    return content instanceof Uint8Array ? content.join() : undefined;
  };
  const [written, ...known] = await Promise.all([after, before, ...bases].map(bytesIn));
  return known.includes(written);
}
