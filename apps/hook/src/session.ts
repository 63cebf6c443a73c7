import { NEUTRAL, type Outcome, type Stop } from "@lehre/hosts";
import { type AgentSession, briefSession, startSession, stopRecord, stopSession } from "@lehre/node/guard";
import { briefingText, noticeText, passOnText, sendBackText } from "./texts.ts";

/** Notes the start, and returns the briefing. */
export async function begin(session: AgentSession, continues: boolean): Promise<string> {
  await startSession(session, continues);
  return briefingText(await briefSession(session));
}

export async function judgeStart(session: AgentSession, continues: boolean): Promise<Outcome> {
  // A session may have been ended just after it was sent back.
  (await stopRecord(session)).noteSentBack(false);
  const text = await begin(session, continues);
  return text ? { kind: "brief", text } : NEUTRAL;
}

/** The agent is sent back once only. What it leaves after that, the user hears of. */
export async function judgeStop(session: AgentSession, { again, hidesNotices }: Stop): Promise<Outcome> {
  const reviews = await stopSession(session);
  const record = await stopRecord(session);
  const maySendBack = !(again ?? record.wasSentBack);
  const news = maySendBack && hidesNotices ? noticeText(reviews, false) : "";
  const texts = [maySendBack ? sendBackText(reviews) : "", news && record.isNews(news) ? passOnText(news) : ""];
  const wanted = texts.filter(Boolean).join("\n\n");
  // With neither the host's flag nor a record, it would be sent back for ever.
  const isRemembered = record.noteSentBack(wanted !== "" && again === undefined);
  const sendBack = (isRemembered && wanted) || undefined;
  const notice = noticeText(reviews, sendBack === undefined) || undefined;
  return sendBack || notice ? { kind: "review", sendBack, notice } : NEUTRAL;
}
