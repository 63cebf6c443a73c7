import { join, resolve } from "node:path";
import { asPayload, asText, NEUTRAL, type Payload, type Protocol, protocolOf, type Reply } from "@lehre/hosts";
import { isPoliced } from "@lehre/node/guard";
import { judge } from "./judge.ts";
import { isRepeat } from "./repeat.ts";

export const MAX_EVENT_BYTES: number = 64 * 1024 * 1024;

export interface HookCall {
  /** Standard input. Past the limit, one more byte is enough. */
  readonly input: Uint8Array;
  /** Without one, the event tells. */
  readonly protocol: Protocol | undefined;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Answers one event of a coding agent. */
export async function respond({ input, protocol: named, cwd, env }: HookCall): Promise<Reply> {
  const isTooLarge = input.length > MAX_EVENT_BYTES;
  const parsed = isTooLarge ? "it is larger than the limit of 64 MB" : parseEvent(input);
  const event = typeof parsed === "string" ? {} : parsed;
  const protocol = named ?? protocolOf(event);
  const neutral = protocol.answer(NEUTRAL, event);
  const unchecked = (because: string): Reply => ({ ...neutral, stderr: `lehre: checked nothing, as ${because}` });
  if (env.LEHRE_DISABLE_GUARD === "1") return neutral;
  if (isTooLarge && isPoliced(join(cwd, "file")))
    return protocol.answer({ kind: "deny", text: `lehre denied this tool call because ${parsed}.` }, event);
  if (typeof parsed === "string") return unchecked(`the event cannot be read: ${parsed}`);

  const workspace = Array.isArray(event.workspace_roots)
    ? event.workspace_roots.flatMap((root) => asText(root) ?? [])
    : [];
  const here = resolve(cwd, asText(event.cwd) || workspace[0] || "");
  const request = protocol.read(event, here);
  if (request.kind === "unreadable") return unchecked(`the event cannot be read: ${request.because}`);
  // The working directory follows the agent's `cd`, which may have left the project.
  const folders = [here, ...workspace, ...(env.CLAUDE_PROJECT_DIR ? [env.CLAUDE_PROJECT_DIR] : [])];
  const id = asText(event.conversation_id ?? event.session_id ?? event.sessionId) ?? "";
  try {
    if (!named && (await isRepeat(protocol, request, env))) return neutral;
    return protocol.answer(await judge(request, { id, folders }), event);
  } catch (error) {
    // A write has failed closed by now. A shell call, a start or a stop is never held up by a fault of lehre's.
    return unchecked(`it failed: ${error instanceof Error ? error.message : error}`);
  }
}

/** Returns what is wrong with it, if it is no event. */
function parseEvent(input: Uint8Array): Payload | string {
  // PowerShell pipes UTF-16. Either way the decoder drops the byte order mark.
  const text = new TextDecoder(input[0] === 0xff && input[1] === 0xfe ? "utf-16le" : "utf-8").decode(input);
  if (text.trim() === "") return "standard input is empty";
  try {
    return asPayload(JSON.parse(text)) ?? "it is not a JSON object";
  } catch (error) {
    return `it is not JSON${/ at position \d+/.exec(String(error))?.[0] ?? ""}`;
  }
}
