import { NEUTRAL, type Outcome, type Request } from "@lehre/hosts";
import { type AgentSession, noteToolCall } from "@lehre/node/guard";
import { judgeWrite } from "./write.ts";

/** Decides a request, whichever host made it. */
export async function judge(request: Request, session: AgentSession): Promise<Outcome> {
  switch (request.kind) {
    case "write":
      return judgeWrite(request.edits, session);
    case "shell":
      await noteToolCall(session);
      // Most commands need not even be split.
      return /lehre|apply_?patch/i.test(request.command)
        ? (await import("./shell/judge.ts")).judgeShell(request, session)
        : NEUTRAL;
    case "start":
      return (await import("./session.ts")).judgeStart(session, request.continues);
    case "stop":
      return (await import("./session.ts")).judgeStop(session, request);
    default:
      return NEUTRAL;
  }
}
