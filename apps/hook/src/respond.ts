import { join, resolve } from "node:path";
import { isPoliced } from "@lehre/node/guard";
import type { Host, Payload, Reply } from "./host.ts";
import { claude } from "./hosts/claude.ts";
import { judgeWrite } from "./judge.ts";
import { asPayload, asText } from "./payload.ts";

export const MAX_EVENT_BYTES: number = 64 * 1024 * 1024;

export interface HookCall {
  /** Standard input. Past the limit, one more byte is enough. */
  readonly input: Uint8Array;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Answers one event of a coding agent. */
export async function respond({ input, cwd, env }: HookCall): Promise<Reply> {
  const host = claude;
  if (env.LEHRE_DISABLE_GUARD === "1") return host.answer({ kind: "neutral" });
  if (input.length > MAX_EVENT_BYTES) {
    const because = "it is larger than the limit of 64 MB";
    const text = `lehre denied this tool call because ${because}.`;
    return isPoliced(join(cwd, "file")) ? host.answer({ kind: "deny", text }) : unreadable(host, because);
  }
  const event = parseEvent(input);
  if (typeof event === "string") return unreadable(host, event);

  const request = host.read(event, resolve(cwd, asText(event.cwd) ?? ""));
  switch (request.kind) {
    case "write":
      return host.answer(await judgeWrite(request.edits));
    case "unreadable":
      return unreadable(host, request.because);
    case "nothing":
      return host.answer({ kind: "neutral" });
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

function unreadable(host: Host, because: string): Reply {
  return {
    ...host.answer({ kind: "neutral" }),
    stderr: `lehre: checked nothing, as the event cannot be read: ${because}`,
  };
}
