import type { Finding, Ruleset } from "@lehre/schema";
import { tallyBaseline, tallyEarlier } from "../baseline/entries.ts";
import { withExcerpts } from "../evaluate/findings.ts";
import { isBlocking, policyOf, withRules } from "../evaluate/policy.ts";
import type { ProjectState } from "../sweep/inspect.ts";
import { lint, type RunLinter } from "../sweep/linting.ts";
import { changedScripts } from "../weakening/linter-commands.ts";
import { type LinterPast, newLinterFindings } from "./linter-findings.ts";
import { entriesOf, type Past, type Snapshot } from "./snapshot.ts";
import { beyond } from "./tally.ts";

export interface LintedSession extends Pick<ProjectState, "ruleset" | "baseline" | "tree"> {
  readonly committed: Snapshot;
  /** The files that the session has changed. */
  readonly changed: readonly string[];
  /** Its start, and what it has merged in. None outside git. */
  readonly pasts: readonly LinterPast[];
  /** The commands at the start, and what their scripts were. Undefined if nobody noted that. */
  readonly agreed: ({ readonly commands: readonly string[] } & Omit<Past, "renames">) | undefined;
  readonly run: RunLinter;
}

/** As `agreed` has them. */
export function linterCommandsOf({ rules }: Ruleset): string[] {
  return rules.flatMap(({ check }) => (check.kind === "linter" ? JSON.stringify(check.command) : []));
}

/** What the blocking linters find that is new. The hook runs outside an agent's sandbox, so the agent must not choose what runs. */
export async function lintSession(session: LintedSession): Promise<{ findings: Finding[]; notices: string[] }> {
  const { ruleset, tree, agreed, pasts } = session;
  const policy = withRules(policyOf(ruleset, tree.languages), isBlocking);
  const rewritten = (agreed ? await changedScripts(ruleset, agreed, tree) : []).map(({ command }) => `${command}`);
  const run: RunLinter = async (command, files) => {
    if (!agreed) return [{ failure: "lehre has no note of the commands at the session's start" }];
    return agreed.commands.includes(JSON.stringify(command)) && !rewritten.includes(`${command}`)
      ? session.run(command, files)
      : [{ failure: "its command or its script is not as it was at the session's start" }];
  };
  const linting = await lint(policy, tree, session.changed, run);
  const findings = await withExcerpts(linting.findings, tree);
  const now = tallyBaseline(session.baseline);
  const fresh = pasts[0]
    ? await newLinterFindings(findings, policy, pasts, {
        earlier: tallyEarlier(entriesOf(session.committed), pasts[0].renames, policy.languages),
        now,
      })
    : { findings: beyond(findings, now), unevaluated: [] };
  return {
    findings: [...fresh.findings],
    notices: [...linting.unevaluated, ...fresh.unevaluated].map(
      ({ rule_id, reason }) => `rule ${rule_id} was not checked: ${reason}`,
    ),
  };
}
