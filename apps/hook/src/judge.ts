import {
  type AgentSession,
  checkWrite,
  type FileChange,
  isPoliced,
  readForEdit,
  startSession,
  stopSession,
} from "@lehre/node/guard";
import type { Edit, Outcome, Request, Text } from "./host.ts";
import { isUnknown } from "./payload.ts";

const NEUTRAL: Outcome = { kind: "neutral" };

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
  const { noticeText, sendBackText } = await import("@lehre/report");
  const sendBack = (!again && sendBackText(reviews)) || undefined;
  const notice = noticeText(reviews, again) || undefined;
  return sendBack || notice ? { kind: "review", sendBack, notice } : NEUTRAL;
}

/** In a project this fails closed: what could not be checked is denied. */
export async function judgeWrite(edits: readonly Edit[]): Promise<Outcome> {
  if (!edits.some(({ file }) => isPoliced(file))) return NEUTRAL;
  try {
    const verdict = await checkWrite(changesOf(edits));
    if (verdict.findings.length === 0) return NEUTRAL;
    const { verdictText } = await import("@lehre/report");
    return { kind: verdict.allowed ? "advise" : "deny", text: verdictText(verdict) };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { kind: "deny", text: `lehre denied this write because it could not check it: ${cause}\nTell the user.` };
  }
}

function changesOf(edits: readonly Edit[]): FileChange[] {
  const results = new Map<string, Text>();
  const read = (file: string): Text => {
    const edited = results.get(file);
    if (edited !== undefined) return edited;
    const text = readForEdit(file) ?? null;
    return text === null || typeof text === "string"
      ? text
      : { unknown: `the file cannot be read: ${text.unreadable}` };
  };
  for (const edit of edits) results.set(edit.file, edit.result(read));
  return [...results].map(([path, text]) => (isUnknown(text) ? { path, ...text } : { path, content: text }));
}
