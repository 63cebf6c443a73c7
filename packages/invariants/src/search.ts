import { Corpus } from "./generate/corpus.ts";
import { Planner } from "./generate/plans.ts";
import { Random } from "./generate/random.ts";
import type { ActiveRule } from "./model/rules.ts";
import { runPlan, type Trace } from "./run.ts";
import type { Session } from "./session.ts";
import { Tally } from "./tally.ts";

export interface SearchOptions {
  readonly seed: number;
  readonly sequences: number;
  readonly seconds: number;
  readonly concurrency: number;
  readonly onProgress?: (status: string) => void;
}

export interface Findings {
  readonly tally: Tally;
  readonly violations: ReadonlyMap<ActiveRule, Trace>;
  readonly sequences: number;
}

const MUTATED_SHARE = 0.3;
const EXPLORED_SEQUENCES = 200;
const EXPLORED_SECONDS = 30;

/** Runs sequences until the budget is spent or every rule is broken. A broken rule is no longer judged. */
export async function search(
  session: Session,
  rules: readonly ActiveRule[],
  options: SearchOptions,
): Promise<Findings> {
  const { model, now } = session.setting;
  const deadline = now() + 1000 * options.seconds;
  const [planner, corpus, tally] = [new Planner(model, rules), new Corpus(), new Tally(model, rules)];
  const violations = new Map<ActiveRule, Trace>();
  let open = rules;
  let started = 0;

  async function work(): Promise<void> {
    while (started < options.sequences && open.length > 0 && !session.failure && now() < deadline) {
      const random = new Random(options.seed, started++);
      const promising = random.chance(MUTATED_SHARE) ? corpus.pick(random) : undefined;
      const trace = await runPlan(
        session,
        promising ? planner.mutated(promising, random) : planner.fresh(random),
        open,
        false,
      );
      tally.add(trace);
      corpus.learn(trace);
      for (const { rule } of trace.broken) {
        if (trace.steps.length < (violations.get(rule)?.steps.length ?? Number.POSITIVE_INFINITY))
          violations.set(rule, trace);
        open = open.filter((each) => each !== rule);
      }
      options.onProgress?.(`${started} sequences, ${violations.size} of ${rules.length} rules broken`);
    }
  }
  await Promise.all(Array.from({ length: Math.min(options.concurrency, options.sequences) }, work));
  await session.checkHealth();
  return { tally, violations, sequences: started };
}

/** Adds a short search to a tally, to learn which actions can succeed at all. Says whether it broke the rule. */
export async function explore(
  session: Session,
  rule: ActiveRule,
  tally: Tally,
  isEnough: () => boolean,
): Promise<boolean> {
  const { model, now } = session.setting;
  const deadline = now() + 1000 * EXPLORED_SECONDS;
  const planner = new Planner(model, [rule]);
  let isBroken = false;
  for (let count = 0; count < EXPLORED_SEQUENCES && !isEnough() && !session.failure && now() < deadline; count++) {
    const trace = await runPlan(session, planner.fresh(new Random(1, count)), isBroken ? [] : [rule], false);
    tally.add(trace);
    isBroken ||= trace.broken.length > 0;
  }
  return isBroken;
}
