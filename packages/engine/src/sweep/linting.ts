import type { Finding, Severity } from "@lehre/schema";
import { type LinterRun, linterHits } from "../checks/linter.ts";
import { beyond, tallyFindings } from "../compare/tally.ts";
import { findingOf } from "../evaluate/findings.ts";
import type { Policy } from "../evaluate/policy.ts";
import type { Tree } from "../tree/tree.ts";

export interface UnevaluatedRule {
  readonly rule_id: string;
  readonly severity: Severity;
  readonly reason: string;
}

/** Runs a command on files, in as many batches as it takes. Paths in the output are project-relative. */
export type RunLinter = (command: readonly string[], files: readonly string[]) => Promise<readonly LinterRun[]>;

export interface Linting {
  readonly findings: readonly Finding[];
  readonly unevaluated: readonly UnevaluatedRule[];
}

/** Judges `paths` by the linter rules. What a linter says of other files of the tree is left out. */
export async function lint({ rules }: Policy, tree: Tree, paths: readonly string[], run: RunLinter): Promise<Linting> {
  const findings: Finding[][] = [];
  const unevaluated: UnevaluatedRule[] = [];
  for (const rule of rules) {
    if (rule.evaluator.needs !== "linter") continue;
    const { command } = rule.evaluator;
    const files = paths.filter(rule.covers);
    if (files.length === 0) continue;
    const fileNamed = fileFinder(await tree.files());
    const asked = new Set(paths);

    let found: Finding[] = [];
    for (const batch of await run(command, files)) {
      if ("failure" in batch) {
        unevaluated.push({ rule_id: rule.id, severity: rule.severity, reason: batch.failure });
        break;
      }
      const hits = linterHits(command, batch, fileNamed).filter(({ path }) => path === null || asked.has(path));
      const reported = hits.map((hit) => findingOf(rule, hit.path, hit));
      // A command that names a folder itself says the same in every batch.
      found = [...found, ...beyond(reported, tallyFindings(found))];
    }
    findings.push(found);
  }
  return { findings: findings.flat(), unevaluated };
}

function fileFinder(files: readonly string[]): (name: string) => string | undefined {
  const known = new Set(files);
  return (name) => [name, name.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "")].find((path) => known.has(path));
}
