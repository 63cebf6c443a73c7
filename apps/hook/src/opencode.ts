// OpenCode loads plugins into its own process, and takes an exception for a denial.
import { asPayload, HOSTS } from "@lehre/hosts";
import { judge } from "./judge.ts";

interface ToolCall {
  readonly tool: string;
  readonly callID?: string;
}

export interface ServerHooks {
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
export async function server({ directory }: { readonly directory: string }): Promise<ServerHooks> {
  const advice = new Map<string | undefined, string>();
  return {
    async "tool.execute.before"({ tool, callID }, { args }) {
      const text = await guard(tool, args, directory);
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

/** Throws a denial, and returns any advice. */
async function guard(tool: string, args: unknown, directory: string): Promise<string | undefined> {
  if (process.env.LEHRE_DISABLE_GUARD === "1") return undefined;
  const outcome = await judge(HOSTS.opencode.toolCall(tool, asPayload(args) ?? {}, directory), {
    id: "",
    folders: [directory],
  });
  if (outcome.kind === "deny") throw new Error(outcome.text);
  if (outcome.kind === "ask") throw new Error(outcome.refusal);
  return outcome.kind === "advise" ? outcome.text : undefined;
}
