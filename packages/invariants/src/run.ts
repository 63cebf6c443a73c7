import { type ActiveRule, readersOf } from "./model/rules.ts";
import type { Plan } from "./plan.ts";
import { type Reading, type Sent, Sequence } from "./sequence.ts";
import type { Session } from "./session.ts";

export interface Judgement {
  readonly rule: ActiveRule;
  /** `unjudged` is for an answer that the rule needed and that was of no use. */
  readonly result: "holds" | "broken" | "error" | "unjudged";
  readonly cause?: string;
  readonly values?: Readonly<Record<string, unknown>>;
}

export interface Taken {
  readonly sent: readonly Sent[];
  readonly readings: readonly Reading[];
  readonly judgements: readonly Judgement[];
}

/** A plan as it went. It ends with the first step that breaks a rule. */
export interface Trace {
  readonly steps: readonly Taken[];
  readonly broken: readonly Judgement[];
  /** A call was left out, as nothing had captured what it needs. */
  readonly hasGaps: boolean;
}

/** Judges after every step: every pooled entity if `isThorough`, and else those that the step touched and all at the end. */
export async function runPlan(
  session: Session,
  plan: Plan,
  rules: readonly ActiveRule[],
  isThorough: boolean,
): Promise<Trace> {
  const { model } = session.setting;
  const sequence = new Sequence(session);
  const readers = new Set(rules.flatMap((rule) => readersOf(rule, model)));
  const readWhole = isThorough
    ? readers
    : new Set(rules.flatMap((rule) => (rule.scope === "global" ? readersOf(rule, model) : [])));
  const steps: Taken[] = [];
  let [broken, hasGaps] = [[] as Judgement[], false];

  for (const step of plan) {
    if (broken.length > 0 || session.failure) break;
    const sent = await sequence.take(step);
    hasGaps ||= sent.length < step.length;
    if (sent.length === 0) continue;
    const touched = sent.flatMap((each) => each.touched);
    const reads = [...readers].flatMap((reader) => {
      // A step can change an entity that it does not name, as a batch job does.
      const ids =
        readWhole.has(reader) || step === plan.at(-1)
          ? sequence.valuesOf(reader.each)
          : touched.filter(([variable]) => variable === reader.each).map(([, id]) => id);
      return [...new Set(ids)].map((id) => sequence.read(reader, id));
    });
    const readings = await Promise.all(reads);
    const judgements = rules.flatMap((rule) =>
      rule.kind === "response"
        ? onResponses(rule, sent)
        : rule.scope === "global"
          ? onAll(rule, readings, readersOf(rule, model))
          : onEach(rule, readings),
    );
    steps.push({ sent, readings, judgements });
    broken = judgements.filter(({ result }) => result === "broken");
  }
  return { steps, broken, hasGaps };
}

export function planOf({ steps }: Trace): Plan {
  return steps.map(({ sent }) => sent.map(({ call }) => call));
}

function judged(rule: ActiveRule, values: Readonly<Record<string, unknown>>): Judgement {
  const result = rule.compiled.run(values);
  return "error" in result
    ? { rule, result: "error", cause: result.error }
    : { rule, result: result.holds ? "holds" : "broken", values };
}

function onResponses(rule: ActiveRule, sent: readonly Sent[]): Judgement[] {
  const { when, compiled } = rule;
  return sent
    .filter(({ call }) => call.action.name === when?.action && (when.actor ?? call.actor) === call.actor)
    .map(({ call, answer: { status, json, fault } }) => {
      const unjudged = {
        rule,
        result: "unjudged",
        cause: `${call.action.name}${status ? ` answered ${status}, but` : ":"} ${fault}`,
      } as const;
      if (status === undefined || (fault && compiled.uses.has("response.json"))) return unjudged;
      const judgement = judged(rule, { response: { status, json } });
      // A refusal or a redirect often comes as a page. A page for a success or a crash shows that this is not the API.
      return judgement.result === "holds" && fault && (status < 300 || status >= 500) ? unjudged : judgement;
    });
}

/** An entity that is gone or hidden is no fault of the app's. */
function failedRead(rule: ActiveRule, { reader, answer: { status, fault } }: Reading): Judgement[] {
  if ([401, 403, 404, 410].includes(status ?? 0)) return [];
  return [
    {
      rule,
      result: "unjudged",
      cause: `reading ${reader.name}${status ? ` answered ${status}${fault ? `, but ${fault}` : ""}` : `: ${fault}`}`,
    },
  ];
}

function onEach(rule: ActiveRule, readings: readonly Reading[]): Judgement[] {
  return readings
    .filter(({ reader }) => reader.name === rule.scope)
    .flatMap((reading) =>
      reading.fields ? judged(rule, { [rule.scope]: reading.fields }) : failedRead(rule, reading),
    );
}

/** With no entity at all it would hold without showing anything, and with one missing a sum could seem wrong. */
function onAll(rule: ActiveRule, all: readonly Reading[], readers: readonly Reading["reader"][]): Judgement[] {
  const readings = all.filter(({ reader }) => readers.includes(reader));
  const failed = readings.find(({ fields, answer }) => !fields && answer.status !== 404 && answer.status !== 410);
  if (failed) return failedRead(rule, failed);
  const lists = readers.map(
    (each) => [each.name, readings.flatMap(({ reader, fields }) => (reader === each && fields ? fields : []))] as const,
  );
  return readers.length > 0 && lists.every(([, list]) => list.length === 0)
    ? []
    : [judged(rule, Object.fromEntries(lists))];
}
