import { type Account, accountOf } from "./counterexample.ts";
import type { ActiveRule } from "./model/rules.ts";
import type { Plan } from "./plan.ts";
import { isSuccess } from "./refusals.ts";
import { replayOutcome } from "./replay.ts";
import type { RuleOutcome } from "./results.ts";
import { planOf, runPlan, type Trace } from "./run.ts";
import { type SearchOptions, search } from "./search.ts";
import { Session, type Setting } from "./session.ts";
import { shrink } from "./shrink/shrink.ts";

const REPLAYS = 10;

export interface Violation extends Account {
  readonly reproduced: string;
  readonly flaky: boolean;
}

export interface Probing {
  readonly rules: readonly RuleOutcome[];
  readonly violations: readonly Violation[];
  readonly warnings: readonly string[];
  /** The actions that succeeded at least once. */
  readonly working: readonly string[];
  readonly sequences: number;
  readonly seconds: number;
}

/** Searches, and shrinks and replays what it finds. */
export async function probe(setting: Setting, rules: readonly ActiveRule[], options: SearchOptions): Promise<Probing> {
  const session = new Session(setting);
  const start = setting.now();
  const { tally, violations: found, sequences } = await search(session, rules, options);
  const seconds = (setting.now() - start) / 1000;

  const violations: Violation[] = [];
  for (const rule of rules) {
    const first = found.get(rule);
    if (!first) continue;
    options.onProgress?.(`shrinking the counterexample to ${rule.id}`);
    const trace = await shrink(session, rule, first);
    violations.push(violationOf(trace, rule, await replays(session, planOf(trace), rule), setting));
  }
  const outcomes = rules.map((rule) => tally.outcomeOf(rule, found.has(rule), session.failure));
  const aftermath = session.failure && found.size === rules.length ? [session.failure] : [];
  return withoutSecrets(
    {
      rules: outcomes,
      violations,
      warnings: [...tally.warnings(), ...aftermath],
      working: tally.working(),
      sequences,
      seconds,
    },
    setting,
  );
}

/** A saved sequence passes only if every replay of it runs through, and shows the rule to hold. */
export async function replay(setting: Setting, rule: ActiveRule, plan: Plan): Promise<Probing> {
  const session = new Session(setting);
  const start = setting.now();
  const traces = await replays(session, plan, rule);
  const broken = traces.find((trace) => trace.broken.length > 0);
  const sent = traces.flatMap(({ steps }) => steps.flatMap((step) => step.sent));
  const probing = {
    rules: [await replayOutcome(session, rule, traces)],
    violations: broken ? [violationOf(broken, rule, traces, setting)] : [],
    warnings: [],
    working: [...new Set(sent.filter(({ answer }) => isSuccess(answer)).map(({ call }) => call.action.name))],
    sequences: traces.length,
    seconds: (setting.now() - start) / 1000,
  };
  return withoutSecrets(probing, setting);
}

async function replays(session: Session, plan: Plan, rule: ActiveRule): Promise<Trace[]> {
  const traces: Trace[] = [];
  while (traces.length < REPLAYS && !session.failure) {
    await session.isolate();
    traces.push(await runPlan(session, plan, [rule], true));
  }
  return traces;
}

function violationOf(trace: Trace, rule: ActiveRule, replayed: readonly Trace[], setting: Setting): Violation {
  const count = replayed.filter(({ broken }) => broken.length > 0).length;
  return { ...accountOf(trace, rule, setting), reproduced: `${count}/${REPLAYS}`, flaky: count > 0 && count < REPLAYS };
}

function withoutSecrets(probing: Probing, { secrets }: Setting): Probing {
  return {
    ...probing,
    rules: probing.rules.map((rule) => ({ ...rule, reason: rule.reason && secrets.inText(rule.reason) })),
    warnings: probing.warnings.map((warning) => secrets.inText(warning)),
  };
}
