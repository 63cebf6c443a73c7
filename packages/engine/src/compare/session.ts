import type { BaselineEntry, Finding, Ruleset } from "@lehre/schema";
import { unexcused } from "../baseline/excuses.ts";
import { type Bases, historyFindings } from "../evaluate/changes.ts";
import { isBlocking, type Policy, policyOf, withRules } from "../evaluate/policy.ts";
import { presented } from "../evaluate/present.ts";
import type { Tree } from "../tree/tree.ts";
import { lineWeakenings, type OpenLine, openLinesIn } from "../weakening/lines.ts";
import { withoutSuppressions } from "../weakening/project.ts";
import {
  additions,
  debtsIn,
  type History,
  historyUnderBoth,
  type Incoming,
  withFallback,
  withoutIncoming,
} from "./additions.ts";
import { UNEVALUABLE } from "./debts.ts";
import { withFollowedIgnores } from "./followed.ts";
import { followRenames, type Renames } from "./renames.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Debt } from "./tally.ts";

/** What an agent's session did to a project. */
export interface SessionReview {
  readonly root: string;
  /** New, blocking and not in the baseline. */
  readonly findings: readonly Finding[];
  /** For the user, in plain words: what is weaker than it was, or could not be checked. */
  readonly notices: readonly string[];
  /** Files with findings that the agent's editing tools never touched. They may be a person's work. */
  readonly unedited?: readonly string[];
}

/** What a project owed when an agent started. Plain JSON. */
export interface StartNote {
  /** What each blocking rule meant then. */
  readonly meanings: readonly string[];
  readonly debts: readonly Debt[];
  readonly lines: readonly OpenLine[];
}

export interface Session {
  readonly ruleset: Ruleset;
  readonly baseline: readonly BaselineEntry[];
  readonly tree: Tree;
  readonly note: StartNote | undefined;
  /** The commit at the start, or `HEAD` without a note. Outside git it is empty. */
  readonly committed: Snapshot;
  readonly renames: Renames;
  readonly changed: Iterable<string>;
  readonly incoming?: readonly Incoming[];
  readonly bases: Bases;
}

export async function noteStart(ruleset: Ruleset, tree: Tree, bases: Bases): Promise<StartNote> {
  const policy = withRules(policyOf(ruleset, tree.languages), isBlocking);
  const debts = [...(await debtsIn(policy, tree, await tree.files())), ...(await historyFindings(policy, bases, tree))];
  return {
    meanings: policy.rules.map(({ id }) => meaningOf(id, ruleset)),
    debts: debts.map(({ rule_id, path, subjects, excerpt }) => ({ rule_id, path, subjects, excerpt })),
    lines: await openLinesIn(tree),
  };
}

/** What is new since the start. A new suppression is for the user to hear of: it may be their own. */
export async function reviewSession(session: Session): Promise<Omit<SessionReview, "root">> {
  const { ruleset, tree } = session;
  const policy = withRules(policyOf(withFollowedIgnores(ruleset, session.renames), tree.languages), isBlocking);
  const files = await tree.files();
  const now = [...(await debtsIn(policy, tree, files)), ...(await historyFindings(policy, session.bases, tree))];
  const renames = new Map([...session.renames, ...unseenRenames(session.note?.debts ?? [], now, new Set(files))]);
  const history = historyOf(policy, { ...session, renames });
  const fresh = await unexcused(
    policy,
    async (excused) =>
      withoutIncoming(await additions(now, history, async () => excused), now, policy, session.incoming),
    async () => session.baseline,
    async () => ({ ...session.committed, renames }),
  );
  const { findings, weakenings } = withoutSuppressions(fresh);
  const lines = await lineWeakenings(session.note?.lines ?? [], tree);
  return {
    findings: await presented(findings, tree, session.changed),
    notices: [...weakenings, ...lines].map(({ detail }) => detail),
  };
}

/** git cannot follow a file that was never committed. One that is gone, and one with just its debts, are the same. */
function unseenRenames(noted: readonly Debt[], now: readonly Debt[], files: ReadonlySet<string>): [string, string][] {
  const signatures = (debts: readonly Debt[]): Map<string, string> => {
    const byPath = new Map<string, string>();
    for (const { path, rule_id, excerpt } of debts)
      if (path && excerpt) byPath.set(path, `${byPath.get(path) ?? ""}${rule_id} ${excerpt.text}\n`);
    return byPath;
  };
  const old = signatures(noted);
  const newcomers = new Map(
    [...signatures(now)].filter(([path]) => !old.has(path)).map(([path, signature]) => [signature, path]),
  );
  return [...old].flatMap(([path, signature]): [string, string][] => {
    const target = newcomers.get(signature);
    return target === undefined || files.has(path) ? [] : [[path, target]];
  });
}

function historyOf(policy: Policy, { ruleset, note, committed, renames }: Session): History {
  const atCommit = historyUnderBoth(
    withRules(policy, ({ evaluator }) => !note || (evaluator.needs !== "graph" && evaluator.needs !== "listing")),
    committed,
    renames,
  );
  if (!note) return atCommit;
  // The note knows nothing of a rule that has changed since, or of chains through a file that was broken.
  // What the commit shows for those is old all the same.
  const hadGaps = note.debts.some(({ rule_id }) => rule_id === UNEVALUABLE);
  const changed = withRules(
    policy,
    ({ id, evaluator }) => !note.meanings.includes(meaningOf(id, ruleset)) || (hadGaps && evaluator.needs === "graph"),
  );
  const noted = note.debts.map(followRenames(renames, policy.languages));
  const lineOf = ({ rule_id, path, subjects, excerpt }: Debt): string =>
    JSON.stringify([rule_id, path, subjects, excerpt?.text]);
  const notedLines = new Set(noted.map(lineOf));
  return withFallback(async (paths) => {
    const asked = new Set<string | null>(paths);
    const unnoted = changed.rules.length > 0 ? await historyUnderBoth(changed, committed, renames)(paths) : [];
    return [...noted.filter(({ path }) => asked.has(path)), ...unnoted.filter((debt) => !notedLines.has(lineOf(debt)))];
  }, atCommit);
}

function meaningOf(id: string, { version, rules, exclude, roots, units, aliases }: Ruleset): string {
  return JSON.stringify([id, rules.find((rule) => rule.id === id)?.check, exclude, roots, units, aliases, version]);
}
