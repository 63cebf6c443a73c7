import { NEUTRAL, type Outcome, type Request } from "@lehre/hosts";
import { type AgentSession, startSession, stopSession } from "@lehre/node/guard";
import { judgeWrite } from "./write.ts";

/** Decides a request, whichever host made it. */
export async function judge(request: Request, session: AgentSession): Promise<Outcome> {
  switch (request.kind) {
    case "write":
      return judgeWrite(request.edits);
    case "shell":
      // Most commands need not even be split.
      return /lehre|apply_?patch/i.test(request.command)
        ? (await import("./shell/judge.ts")).judgeShell(request)
        : NEUTRAL;
    case "start":
      await startSession(session, request.continues);
      return NEUTRAL;
    case "stop":
      return judgeStop(session, request.again);
    default:
      return NEUTRAL;
  }
}

/** The agent is sent back once only. What it leaves after that, the user hears of. */
async function judgeStop(session: AgentSession, again: boolean): Promise<Outcome> {
  const reviews = await stopSession(session);
  const { noticeText, sendBackText } = await import("./texts.ts");
  const sendBack = (!again && sendBackText(reviews)) || undefined;
  const notice = noticeText(reviews, again) || undefined;
  return sendBack || notice ? { kind: "review", sendBack, notice } : NEUTRAL;
}
