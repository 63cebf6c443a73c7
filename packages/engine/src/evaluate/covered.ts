import { type FactKind, type Facts, groupBy } from "@lehre/schema";
import { usesWanted } from "../names/words.ts";
import type { Tree } from "../tree/tree.ts";
import { type ActiveRule, factsWantedBy, type Policy, readsContent } from "./policy.ts";

export interface CoveredFile {
  readonly path: string;
  readonly rules: readonly ActiveRule[];
  /** Undefined if its rules need only its text. */
  readonly facts: Facts | undefined;
}

const usesOf = ({ evaluator }: ActiveRule) => (evaluator.needs === "names" && evaluator.uses) || [];

/** Each file that some of the rules on content cover, with the facts that those want. */
export async function* coveredFiles(policy: Policy, tree: Tree, paths: readonly string[]): AsyncGenerator<CoveredFile> {
  const all = policy.rules.filter(readsContent);
  const rulesOf = new Map(paths.map((path) => [path, all.filter(({ covers }) => covers(path))]));
  const covered = (test: (rule: ActiveRule) => boolean): string[] =>
    paths.filter((path) => rulesOf.get(path)?.some(test));

  async function* read(
    some: readonly string[],
    more: (path: string) => readonly FactKind[],
  ): AsyncGenerator<CoveredFile> {
    const kindsOf = (path: string): FactKind[] => [...factsWantedBy(policy, rulesOf.get(path) ?? []), ...more(path)];
    for (const batch of groupBy(some, (path) => kindsOf(path).join()).values()) {
      for (const [path, facts] of await tree.facts(batch, new Set(kindsOf(batch[0] ?? ""))))
        yield { path, facts, rules: rulesOf.get(path) ?? [] };
    }
  }

  const users = covered((rule) => [usesOf(rule)].flat().length > 0);
  const readAhead = async (kinds: readonly FactKind[]): Promise<void> => {
    for await (const _ of read(users, () => kinds));
  };
  const [isUser, uses] = [new Set(users), await usesWanted(all.flatMap(usesOf), users, readAhead, tree, policy)];
  const parsed = new Set(covered(({ evaluator }) => evaluator.needs !== "text"));
  yield* read([...parsed], (path) => (isUser.has(path) ? uses(path) : []));
  for (const path of covered(() => true))
    if (!parsed.has(path)) yield { path, facts: undefined, rules: rulesOf.get(path) ?? [] };
}
