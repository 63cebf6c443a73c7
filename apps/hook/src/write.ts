import { type Edit, isUnknown, NEUTRAL, type Outcome, type Text } from "@lehre/hosts";
import {
  type AgentSession,
  checkWrite,
  type FileChange,
  HOST_DISK,
  isPoliced,
  noteToolCall,
  readForEdit,
} from "@lehre/node/guard";

/** In a project this fails closed: what could not be checked is denied. */
export async function judgeWrite(given: readonly Edit[], session: AgentSession): Promise<Outcome> {
  const edits: Edit[] = [];
  for (const edit of given) {
    const real = edit.repaired?.(HOST_DISK) ?? edit;
    if ("file" in real) edits.push(real);
    else if (isPoliced(edit.file)) {
      const text = `lehre denied this write because it cannot tell which file it is for: ${real.unknown}.\nSend it again with the file's absolute path.`;
      return { kind: "deny", text };
    }
  }
  if (!edits.some(({ file }) => isPoliced(file))) return NEUTRAL;
  try {
    const verdict = await checkWrite(changesOf(edits));
    if (verdict.allowed)
      await noteToolCall(
        session,
        edits.map(({ file }) => file),
      );
    if (verdict.findings.length === 0) return NEUTRAL;
    const { verdictText } = await import("./texts.ts");
    const blocking = verdict.findings.filter(({ severity }) => severity === "blocking");
    if (blocking.length > 0 && blocking.every(({ rule_id }) => rule_id === "lehre/model")) {
      const text =
        "This edits a model that has approved rules, and could weaken them. That is your decision, not the agent's.";
      return { kind: "ask", text, refusal: verdictText(verdict) };
    }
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
    return edited === undefined ? readSaved(file) : edited;
  };
  for (const edit of edits) results.set(edit.file, edit.result(read, readSaved));
  return [...results].map(([path, text]) => (isUnknown(text) ? { path, ...text } : { path, content: text }));
}

function readSaved(file: string): Text {
  const text = readForEdit(file) ?? null;
  return text === null || typeof text === "string" ? text : { unknown: `the file cannot be read: ${text.unreadable}` };
}
