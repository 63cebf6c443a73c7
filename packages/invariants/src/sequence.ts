import { select } from "./json.ts";
import type { Reader } from "./model/schema.ts";
import type { Call, Ref, Step } from "./plan.ts";
import type { Answer, Identity, Session } from "./session.ts";

interface Pooled {
  readonly value: unknown;
  readonly index: number;
  readonly from: number;
  readonly nth: number;
}

export interface Sent {
  /** With its references tied to their producers. */
  readonly call: Call;
  readonly taken: ReadonlyMap<string, Pooled>;
  readonly answer: Answer;
  /** The values that it took or captured, by variable. */
  readonly touched: [variable: string, value: unknown][];
}

export interface Reading {
  readonly reader: Reader;
  readonly id: unknown;
  readonly answer: Answer;
  /** Undefined if the read failed. */
  readonly fields: Record<string, unknown> | undefined;
}

// A wildcard over a listing would otherwise make each step read the whole database.
const MAX_CAPTURED = 100;

/** One run of steps, with its own pools and actors. */
export class Sequence {
  private readonly session: Session;
  private readonly freshId: string;
  private readonly pools = new Map<string, Pooled[]>();
  private readonly identities = new Map<string, Promise<Identity | string>>();

  constructor(session: Session) {
    this.session = session;
    this.freshId = session.setting.unique();
  }

  valuesOf(variable: string): unknown[] {
    return (this.pools.get(variable) ?? []).map(({ value }) => value);
  }

  /** Leaves out the calls that need a value which nothing has captured. */
  async take(step: Step): Promise<Sent[]> {
    const ready: { call: Call; taken: Map<string, Pooled>; identity: Identity | string }[] = [];
    for (const call of step) {
      const taken = new Map<string, Pooled>();
      for (const variable of call.action.requires) {
        const pooled = this.find(variable, call.refs[variable]);
        if (pooled) taken.set(variable, pooled);
      }
      // Actors are set up first, so that parallel calls really leave together.
      if (call.action.requires.every((variable) => taken.has(variable)))
        ready.push({ call, taken, identity: await this.identityOf(call.actor) });
    }
    const sent = await Promise.all(ready.map(({ call, taken, identity }) => this.send(call, taken, identity)));
    for (const each of sent) this.capture(each);
    return sent;
  }

  async read(reader: Reader, id: unknown): Promise<Reading> {
    const identity = reader.request.actor ? await this.identityOf(reader.request.actor) : undefined;
    if (typeof identity === "string") return { reader, id, answer: { json: null, fault: identity }, fields: undefined };
    const answer = await this.session.send(
      reader.request,
      this.session.lookupWith(() => id, ""),
      identity?.auth,
    );
    const isRead = answer.fault === undefined && (answer.status ?? 500) < 300;
    const fields = isRead
      ? Object.fromEntries(Object.entries(reader.fields).map(([name, path]) => [name, select(answer.json, path)]))
      : undefined;
    this.session.setting.secrets.learn(fields);
    return { reader, id, answer, fields };
  }

  private find(variable: string, ref: Ref | undefined): Pooled | undefined {
    const pool = this.pools.get(variable) ?? [];
    if (!ref || "share" in ref) return pool[Math.floor((ref?.share ?? 0) * pool.length)];
    return "index" in ref ? pool[ref.index] : pool.find(({ from, nth }) => from === ref.from && nth === ref.nth);
  }

  private identityOf(name: string): Promise<Identity | string> {
    const known = this.identities.get(name);
    if (known) return known;
    const actor = this.session.setting.model.actors.find((each) => each.name === name);
    const pending = actor ? this.session.identityOf(actor) : Promise.resolve(`there is no actor ${name}`);
    this.identities.set(name, pending);
    return pending;
  }

  private async send(planned: Call, taken: ReadonlyMap<string, Pooled>, identity: Identity | string): Promise<Sent> {
    const call = {
      ...planned,
      refs: Object.fromEntries([...taken].map(([variable, { from, nth }]) => [variable, { from, nth }])),
    };
    const touched = [...taken].map(([variable, { value }]): [string, unknown] => [variable, value]);
    if (typeof identity === "string") return { call, taken, touched, answer: { json: null, fault: identity } };
    const own = (name: string): unknown =>
      name.startsWith("p.")
        ? call.params[name.slice(2)]
        : name.startsWith("ref.")
          ? taken.get(name.slice(4))?.value
          : identity.captures.get(name);
    return {
      call,
      taken,
      touched,
      answer: await this.session.send(call.action.request, this.session.lookupWith(own, this.freshId), identity.auth),
    };
  }

  private capture({ call, answer, touched }: Sent): void {
    if (answer.fault !== undefined || (answer.status ?? 500) >= 400) return;
    for (const [variable, path] of Object.entries(call.action.capture)) {
      const pool = this.pools.get(variable) ?? [];
      this.pools.set(variable, pool);
      for (const [nth, value] of [select(answer.json, path)]
        .flat()
        .filter((each) => each !== null)
        .slice(0, MAX_CAPTURED)
        .entries()) {
        this.session.setting.secrets.learn(value, variable);
        pool.push({ value, index: pool.length, from: call.id, nth });
        touched.push([variable, value]);
      }
    }
  }
}
