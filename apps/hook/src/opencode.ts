// OpenCode loads plugins into its own process, and takes an exception for a denial.
import { asPayload, HOSTS } from "@lehre/hosts";
import type { AgentSession } from "@lehre/node/guard";
import { judge } from "./judge.ts";
import { type Client, followSessions, type SessionHooks } from "./opencode-session.ts";

interface ToolCall {
  readonly tool: string;
  readonly callID?: string;
  readonly sessionID?: string;
}

export interface ServerHooks extends Partial<SessionHooks> {
  "tool.execute.before"(call: ToolCall, given: { readonly args: unknown }): Promise<void>;
  "tool.execute.after"(call: ToolCall, result: { output: string }): Promise<void>;
}

export interface SetupContext {
  readonly location: { readonly directory: string };
  readonly tool: {
    hook(name: "execute.before", handler: (event: { tool: string; input: unknown }) => Promise<void>): unknown;
  };
}

/** The plugin for OpenCode 1. */
export async function server({
  directory,
  client,
}: {
  readonly directory: string;
  readonly client?: Client;
}): Promise<ServerHooks> {
  const advice = new Map<string | undefined, string>();
  const sessions = isOff() ? undefined : followSessions(directory, client);
  return {
    ...sessions?.hooks,
    async "tool.execute.before"({ tool, callID, sessionID }, { args }) {
      const text = await guard(tool, args, directory, await sessions?.sessionOf(sessionID));
      if (text) advice.set(callID, text);
    },
    async "tool.execute.after"({ callID }, result) {
      if (advice.has(callID)) result.output += `\n\n${advice.get(callID)}`;
      advice.delete(callID);
    },
  };
}

/** The plugin for OpenCode 2. */
export async function setup({ location, tool }: SetupContext): Promise<void> {
  await tool.hook("execute.before", async (event) => {
    await guard(event.tool, event.input, location.directory);
  });
}

const isOff = (): boolean => process.env.LEHRE_DISABLE_GUARD === "1";

/** Throws a denial, and returns any advice. */
async function guard(
  tool: string,
  args: unknown,
  directory: string,
  session: AgentSession = { id: "", folders: [directory] },
): Promise<string | undefined> {
  if (isOff()) return undefined;
  const outcome = await judge(HOSTS.opencode.toolCall(tool, asPayload(args) ?? {}, directory), session);
  if (outcome.kind === "deny") throw new Error(outcome.text);
  if (outcome.kind === "ask") throw new Error(outcome.refusal);
  return outcome.kind === "advise" ? outcome.text : undefined;
}
