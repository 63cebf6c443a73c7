// OpenCode has no start and no stop that a plugin could answer. This makes both from what it does have.
import type { AgentSession } from "@lehre/node/guard";
import { begin, judgeStop } from "./session.ts";

interface Turn {
  readonly agent?: string;
  readonly model?: { readonly providerID: string; readonly modelID: string };
  readonly variant?: string;
}

/** The part of OpenCode's client that lehre uses. */
export interface Client {
  readonly session: {
    get(call: { path: { id: string } }): Promise<{ data?: { parentID?: string; time: { created: number } } }>;
    abort(call: { path: { id: string } }): Promise<unknown>;
    prompt(call: {
      path: { id: string };
      body: Turn & { parts: { type: "text"; text: string }[] };
    }): Promise<{ data?: { parts: { type: string; text?: string }[] } }>;
  };
  readonly tui: { showToast(call: { body: { message: string; variant: "warning" } }): Promise<unknown> };
}

export interface SessionHooks {
  "chat.message"(message: Turn & { readonly sessionID: string }): Promise<void>;
  "experimental.chat.system.transform"(
    call: { readonly sessionID?: string },
    prompt: { system: string[] },
  ): Promise<void>;
  event(given: { readonly event: BusEvent }): Promise<void>;
  dispose(): Promise<void>;
}

interface BusEvent {
  readonly type: string;
  readonly properties: { readonly sessionID?: string };
}

interface Known {
  /** A subagent's work belongs to the session that started it. */
  readonly session: AgentSession;
  briefing: string | undefined;
}

export interface Sessions {
  readonly hooks: SessionHooks;
  sessionOf(id: string | undefined): Promise<AgentSession>;
}

// `opencode run` leaves as soon as the session is idle. An agent that is sent back then works on in a second
// instance of the plugin, while the first holds the process open. Both hear each event, so they share what follows.
const IS_ONE_RUN = process.argv.includes("run");
const stopping = new Set<Promise<void>>();
const turns = new Map<string, Turn>();
/** Sessions that have had a message since their last stop, and those of them that were interrupted. */
const [working, failed] = [new Set<string>(), new Set<string>()];

export function followSessions(directory: string, client: Client | undefined): Sessions {
  const loaded = Date.now();
  const known = new Map<string, Promise<Known>>();
  const named = (id: string): AgentSession => ({ id, folders: [directory] });

  /** A fault of lehre's at a start or a stop never holds up the agent. */
  async function tell(message: unknown): Promise<undefined> {
    const text = message instanceof Error ? `lehre: checked nothing, as it failed: ${message.message}` : `${message}`;
    if (IS_ONE_RUN) console.error(text);
    else await client?.tui.showToast({ body: { message: text, variant: "warning" } }).catch(() => undefined);
  }

  async function meet(id: string): Promise<Known> {
    const info = (await client?.session.get({ path: { id } }).catch(tell))?.data;
    if (info?.parentID) return knownAs(info.parentID);
    return {
      session: named(id),
      briefing: await begin(named(id), (info?.time.created ?? loaded) < loaded).catch(tell),
    };
  }

  function knownAs(id: string): Promise<Known> {
    const entry = known.get(id) ?? meet(id);
    known.set(id, entry);
    return entry;
  }

  async function stop(id: string): Promise<void> {
    const { session } = await knownAs(id);
    if (session.id !== id) return;
    // An agent that the user has interrupted is not sent back.
    const outcome = await judgeStop(session, { kind: "stop", again: failed.delete(id) || undefined });
    if (outcome.kind !== "review") return;
    if (outcome.notice) await tell(outcome.notice);
    if (!outcome.sendBack) return;
    if (IS_ONE_RUN) console.error(outcome.sendBack);
    const answer = await client?.session.prompt({
      path: { id },
      body: { ...turns.get(id), parts: [{ type: "text", text: outcome.sendBack }] },
    });
    if (IS_ONE_RUN) for (const { type, text } of answer?.data?.parts ?? []) if (type === "text") console.error(text);
  }

  const hooks: SessionHooks = {
    async "chat.message"({ sessionID, agent, model, variant }) {
      // Without these, a new message would switch to the default agent, which may be allowed more.
      turns.set(sessionID, { agent, model, variant });
      working.add(sessionID);
      failed.delete(sessionID);
    },
    // The system prompt is built for each request, so it outlasts a compaction.
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      const briefing = sessionID && (await knownAs(sessionID)).briefing;
      if (briefing) system.push(briefing);
    },
    async event({ event: { type, properties } }) {
      const id = properties.sessionID;
      if (id === undefined || !known.has(id)) return;
      if (type === "session.error") failed.add(id);
      // By now `opencode run` answers no question, and the agent would wait for ever.
      if (type === "permission.asked" && IS_ONE_RUN && stopping.size > 0) {
        failed.add(id);
        await client?.session.abort({ path: { id } }).catch(tell);
      }
      if (type === "session.compacted") {
        const entry = await knownAs(id);
        entry.briefing = await begin(entry.session, true).catch(tell);
      }
      if (type !== "session.idle" || !working.delete(id)) return;
      const work = stop(id).catch(tell);
      stopping.add(work);
      await work;
      stopping.delete(work);
    },
    async dispose() {
      if (IS_ONE_RUN) for (const work of stopping) await work;
    },
  };
  return { hooks, sessionOf: async (id) => (id === undefined ? named("") : (await knownAs(id)).session) };
}
