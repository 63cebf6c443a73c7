import type { App } from "./app.ts";
import { parseJson, select } from "./json.ts";
import type { Actor, Model, RequestTemplate } from "./model/schema.ts";
import { identifies } from "./secrets/names.ts";
import type { Secrets } from "./secrets/secrets.ts";
import { filled, filledText, type Lookup, placeholdersIn, requestFrom } from "./templates.ts";

/** What came of a request. With a `fault`, the JSON is of no use; without a `status`, nothing came. */
export interface Answer {
  readonly status?: number;
  readonly json: unknown;
  readonly fault?: string;
  /** Where a redirect leads. */
  readonly location?: string;
}

export interface Identity {
  readonly captures: ReadonlyMap<string, unknown>;
  readonly auth: Readonly<Record<string, string>>;
}

export interface Setting {
  readonly model: Model;
  readonly app: App;
  /** The values for `env`. */
  readonly setup: ReadonlyMap<string, string>;
  /** Knows the setup values, and learns every credential that is sent or received. */
  readonly secrets: Secrets;
  /** Text that no other call has returned, in any run. */
  unique(): string;
  /** In milliseconds. */
  now(): number;
}

/** The talk with one app: its requests, and the actors that every sequence shares. */
export class Session {
  readonly setting: Setting;
  /** Once set, nothing more is sent. */
  failure: string | undefined;
  private readonly shared = new Map<string, Promise<Identity | string>>();
  private readonly personal: ReadonlySet<Actor>;
  private diagnosis: Promise<string | undefined> | undefined;

  constructor(setting: Setting) {
    this.setting = setting;
    this.personal = new Set(
      setting.model.actors.filter((actor) => placeholdersIn(actor).some((name) => name.startsWith("fresh."))),
    );
  }

  /** Fills `fresh` and `env`, and leaves the rest to `own`. */
  lookupWith(own: Lookup, freshId: string): Lookup {
    return (name) => {
      if (name.startsWith("fresh.")) return name === "fresh.id" ? freshId : `${freshId}@example.com`;
      return name.startsWith("env.") ? this.setting.setup.get(name.slice("env.".length)) : own(name);
    };
  }

  async send(template: RequestTemplate, lookup: Lookup, auth: Identity["auth"] = {}): Promise<Answer> {
    if (this.failure) return { json: null, fault: this.failure };
    const { app, secrets } = this.setting;
    const request = requestFrom(template, lookup, auth);
    const { authorization, cookie } = request.headers;
    for (const header of [authorization, cookie]) if (header) secrets.learnAuth(header);
    secrets.learn([request.headers, filled([template.json, template.query], lookup)]);
    const reply = await app.send(request);
    if ("unanswered" in reply) {
      if (reply.timedOut) this.failure ??= `the app hangs: ${template.method} ${template.path} got ${reply.unanswered}`;
      await this.checkHealth();
      return { json: null, fault: reply.unanswered };
    }
    const { status, body, location } = reply;
    if (body === null) return { status, location, json: null, fault: "its body is larger than the limit of 1 MB" };
    const json = body === "" ? null : parseJson(body);
    if (json === undefined) return { status, location, json: null, fault: "its body is not JSON" };
    secrets.learn(json);
    return { status, location, json };
  }

  async checkHealth(): Promise<void> {
    if (this.failure) return;
    this.diagnosis ??= this.setting.app.diagnose();
    const failure = await this.diagnosis;
    this.failure ??= failure;
    this.diagnosis = undefined;
  }

  /** Gives the next sequence an app of its own, if the model asks for that. */
  async isolate(): Promise<void> {
    const { model, app } = this.setting;
    if (model.app.isolation !== "restart" || !app.restart) return;
    this.shared.clear();
    this.failure = await app.restart();
  }

  /** A string says why the setup failed. A shared actor tries only once, so a wrong password locks no account. */
  identityOf(actor: Actor): Promise<Identity | string> {
    const identity = this.shared.get(actor.name) ?? this.setUp(actor);
    if (!this.personal.has(actor)) this.shared.set(actor.name, identity);
    return identity;
  }

  private async setUp({ name, setup, auth }: Actor): Promise<Identity | string> {
    const { secrets } = this.setting;
    const captures = new Map<string, unknown>();
    const lookup = this.lookupWith((placeholder) => captures.get(placeholder), this.setting.unique());
    for (const request of setup) {
      const { status, json, fault } = await this.send(request, lookup);
      const failed = (cause: string): string =>
        `the setup of ${name} failed: ${request.method} ${request.path} ${cause}`;
      if (status === undefined || status >= 400)
        return failed(status === undefined ? `got ${fault}` : `answered ${status}`);
      for (const [variable, path] of Object.entries(request.capture)) {
        const value = select(json, path);
        if (value === null) return failed(fault ? `answered ${status}, but ${fault}` : `answered without ${path}`);
        captures.set(`actor.${variable}`, value);
        // A login gives credentials under any name, and beside them the actor's own id.
        secrets.learn(value, identifies(variable) ? variable : "token");
      }
    }
    if (!auth) return { captures, auth: {} };
    const proof = filledText(auth.value, lookup);
    secrets.learnAuth(proof);
    secrets.learn(placeholdersIn(auth.value).map(lookup), "secret");
    if (/\D/.test(proof)) secrets.add(proof);
    return { captures, auth: { [auth.header.toLowerCase()]: proof } };
  }
}
