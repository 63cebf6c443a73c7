import type { ActiveRule } from "../model/rules.ts";
import type { Plan } from "../plan.ts";
import { planOf, runPlan, type Trace } from "../run.ts";
import type { Session } from "../session.ts";
import {
  clamped,
  levelled,
  merges,
  pairedSteps,
  plainerCalls,
  removals,
  serialisations,
  slotsIn,
  withValues,
} from "./moves.ts";

const MAX_RUNS = 600;
const MAX_SECONDS = 60;
const TRIES_FOR_A_RACE = 3;
const TRIES_IF_FLAKY = 8;

/** The shortest and plainest sequence found that breaks the same rule. If it cannot be seen again, the original. */
export async function shrink(session: Session, rule: ActiveRule, found: Trace): Promise<Trace> {
  const { now } = session.setting;
  const deadline = now() + 1000 * MAX_SECONDS;
  const tried = new Set<string>();
  let [best, runs, isFlaky] = [found, 0, false];

  async function breaks(plan: Plan, tries: number): Promise<boolean> {
    for (let attempt = 0; attempt < tries && runs++ < MAX_RUNS && now() < deadline && !session.failure; attempt++) {
      const trace = await runPlan(session, plan, [rule], true);
      if (trace.broken.length === 0) continue;
      isFlaky ||= attempt > 0;
      best = trace;
      tried.add(keyOf(planOf(trace)));
      return true;
    }
    return false;
  }

  async function keeps(plan: Plan): Promise<boolean> {
    const key = keyOf(plan);
    if (plan.length === 0 || tried.has(key)) return false;
    tried.add(key);
    return breaks(plan, isFlaky ? TRIES_IF_FLAKY : plan.some((step) => step.length > 1) ? TRIES_FOR_A_RACE : 1);
  }

  async function keepsAny(moves: (plan: Plan) => Iterable<Plan>): Promise<boolean> {
    for (const plan of moves(planOf(best))) if (await keeps(plan)) return true;
    return false;
  }

  /** Each integer tries the value nearest zero, then simpler edges, then bisection. */
  async function lowersAny(): Promise<boolean> {
    const plan = planOf(best);
    for (const slot of slotsIn(plan)) {
      const tries = (value: number): Promise<boolean> => keeps(withValues(plan, [[slot, value]]));
      const edges = (slot.call.action.params[slot.name]?.edges ?? []).filter(
        (edge) => Math.abs(edge) < Math.abs(slot.value),
      );
      for (const value of [clamped(slot, 0), ...edges.sort((a, b) => Math.abs(a) - Math.abs(b))])
        if (await tries(value)) return true;
      let [holding, breaking] = [clamped(slot, 0), slot.value];
      while (Math.abs(breaking - holding) > 1) {
        const middle = holding + Math.trunc((breaking - holding) / 2);
        if (await tries(middle)) breaking = middle;
        else holding = middle;
      }
      if (breaking !== slot.value) return true;
    }
    return false;
  }

  if (!(await breaks(planOf(found), TRIES_IF_FLAKY))) return found;
  // Twice more, to learn whether it is flaky before a miss is taken for a fix.
  for (let again = 0; again < 2; again++) await breaks(planOf(best), TRIES_IF_FLAKY);
  const passes = [removals, serialisations, (plan: Plan) => [levelled(plan)], merges, plainerCalls, pairedSteps].map(
    (moves) => () => keepsAny(moves),
  );
  for (let at = 0; at <= passes.length; ) at = (await (passes[at] ?? lowersAny)()) ? 0 : at + 1;
  return best;
}

function keyOf(plan: Plan): string {
  return JSON.stringify(plan, (key, value: unknown) => (key === "action" ? undefined : value));
}
