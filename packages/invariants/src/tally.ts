import type { RuleOutcome } from "@lehre/schema";
import type { ActiveRule } from "./model/rules.ts";
import type { Judgement, Trace } from "./run.ts";
import type { Reading } from "./sequence.ts";

/** A stray reset or error page does not void a long run. More than this share does. */
const TOLERATED = 0.01;

/** How often something was tried, and how often its answer was of no use. */
class Attempts {
  good = 0;
  bad = 0;
  cause: string | undefined;

  note(cause: string | undefined): void {
    if (cause === undefined) this.good++;
    else this.bad++;
    this.cause ??= cause;
  }

  get summary(): string {
    return `${this.cause} (${this.bad} of ${this.good + this.bad} times)`;
  }

  get isTooBad(): boolean {
    return this.bad > TOLERATED * (this.good + this.bad);
  }
}

/** What a search has seen, and so what may be said of each rule. */
export class Tally {
  private readonly byRule = new Map<ActiveRule, Attempts>();
  private readonly byAction = new Map<string, Attempts>();
  private readonly errors = new Map<ActiveRule, string>();
  /** For each action and reader, the status that it was refused with, or 0 once it has succeeded. */
  private readonly refusals = new Map<string, number>();
  /** For each reader, how often its actor was not allowed to see an entity. */
  private readonly hidden = new Map<string, number>();
  private readonly isFilled = new Map<string, boolean>();

  add({ steps }: Trace): void {
    for (const { sent, readings, judgements } of steps) {
      for (const { call, answer } of sent) {
        const { name, capture } = call.action;
        const { status, fault } = answer;
        const isLost =
          status === undefined ||
          (fault !== undefined && (status < 300 || status >= 500) && Object.keys(capture).length > 0);
        attemptsOf(this.byAction, name).note(
          isLost ? `${name}${status ? ` answered ${status}, but` : ":"} ${fault}` : undefined,
        );
        this.noteStatus(`action ${name}`, status);
      }
      for (const reading of readings) this.noteReading(reading);
      for (const judgement of judgements) this.noteJudgement(judgement);
    }
  }

  private noteReading({ reader, answer: { status }, fields = {} }: Reading): void {
    this.noteStatus(`reader ${reader.name}`, status);
    if (status === 401 || status === 403) this.hidden.set(reader.name, (this.hidden.get(reader.name) ?? 0) + 1);
    for (const [name, value] of Object.entries(fields)) {
      const field = `${reader.name}.${name} (${reader.fields[name]})`;
      this.isFilled.set(field, this.isFilled.get(field) || value !== null);
    }
  }

  /** The actions that were answered with a success at least once. */
  working(): string[] {
    return [...this.refusals].flatMap(([name, status]) =>
      status === 0 && name.startsWith("action ") ? name.slice("action ".length) : [],
    );
  }

  private noteStatus(name: string, status: number | undefined): void {
    if (status !== undefined && this.refusals.get(name) !== 0) this.refusals.set(name, status < 400 ? 0 : status);
  }

  private noteJudgement({ rule, result, cause }: Judgement): void {
    if (result === "error") this.errors.set(rule, this.errors.get(rule) ?? `its check fails: ${cause}`);
    else attemptsOf(this.byRule, rule).note(cause);
  }

  /** `failure` is what happened to the app. */
  outcomeOf(rule: ActiveRule, isBroken: boolean, failure: string | undefined): RuleOutcome {
    const own = attemptsOf(this.byRule, rule);
    const result = (outcome: RuleOutcome["outcome"], reason: string | null = null): RuleOutcome => ({
      id: rule.id,
      outcome,
      evaluations: own.good,
      reason,
    });
    if (isBroken) return result("broken");
    const trouble =
      failure ?? this.errors.get(rule) ?? [own, ...this.byAction.values()].find(({ isTooBad }) => isTooBad)?.summary;
    if (trouble) return result("error", trouble);
    const lack = rule.when
      ? `${rule.when.action} was never sent${rule.when.actor ? ` by ${rule.when.actor}` : ""}`
      : "none of its entities was ever read";
    return own.good > 0 ? result("held") : result("never-exercised", lack);
  }

  /** That an action is always refused is the very point of some rules. */
  warnings(rules: readonly ActiveRule[]): string[] {
    const isExpected = (name: string): boolean => rules.some(({ when }) => name === `action ${when?.action}`);
    return [
      ...[...this.refusals]
        .filter(([name, status]) => status > 0 && !isExpected(name))
        .map(([name, status]) => `${name} never succeeded; it answered ${status}`),
      ...[...this.hidden].map(
        ([name, count]) => `reader ${name} was refused ${count} times, and those entities were not judged`,
      ),
      ...[...this.isFilled].filter(([, isFilled]) => !isFilled).map(([field]) => `${field} was null in every read`),
      ...this.stray(),
    ];
  }

  /** Answers that were of no use, but too few to matter to a search. */
  stray(): string[] {
    const all = [...this.byRule.values(), ...this.byAction.values()];
    return [...new Set(all.filter(({ bad, isTooBad }) => bad > 0 && !isTooBad).map(({ summary }) => summary))];
  }
}

function attemptsOf<Key>(all: Map<Key, Attempts>, key: Key): Attempts {
  const attempts = all.get(key) ?? new Attempts();
  all.set(key, attempts);
  return attempts;
}
