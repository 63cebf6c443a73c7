// A pattern that can match nothing raises no error, so only trying it shows that it works.
import { type Fault, type Rule, type Ruleset, wantedAfter } from "@lehre/schema";
import { policyOf } from "../evaluate/policy.ts";
import { testExamples } from "../queries/trial.ts";
import type { Tree } from "../tree/tree.ts";

/** What ast-grep refuses of the rules, whatever files there are. */
export async function refusedPatterns(ruleset: Ruleset, tree: Tree): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { id, evaluator } of policyOf(ruleset, tree.languages).rules) {
    const asked = evaluator.needs === "facts" ? wantedAfter("match", new Set(evaluator.wanted)) : [];
    const path = ["rules", ruleset.rules.findIndex((rule) => rule.id === id), "check", "rule"];
    for (const language of asked.length > 0 ? (evaluator.languages ?? []) : []) {
      const empty = { path: `empty${language.extensions[0]}`, content: new Uint8Array() };
      for (const { fault } of (await language.match?.(empty, asked)) ?? [])
        if (fault) faults.push({ path, message: fault.reason });
    }
  }
  return faults;
}

/** The `code-pattern` rules, of those that are asked for, that are refused or whose examples misbehave. */
export async function patternExampleFaults(
  ruleset: Ruleset,
  tree: Tree,
  isAsked: (rule: Rule) => boolean = () => true,
): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const [index, rule] of ruleset.rules.entries()) {
    if (rule.check.kind !== "code-pattern" || !isAsked(rule)) continue;
    const alone = { ...ruleset, rules: [rule] };
    const add = (path: Fault["path"], message: string): void =>
      void faults.push({ path: ["rules", index, ...path], message: `rule ${rule.id}: ${message}` });

    const [refusal] = await refusedPatterns(alone, tree);
    if (refusal) {
      add(refusal.path.slice(2), refusal.message);
      continue;
    }
    const { examples } = await testExamples(alone, tree);
    for (const list of ["violates", "passes"] as const) {
      const should = list === "violates" ? "break" : "keep";
      for (const [at, { path, failure }] of examples.filter(({ expected }) => expected === list).entries())
        if (failure !== null) add(["examples", list, at], `${path} should ${should} the rule, but ${failure}`);
    }
  }
  return faults;
}
