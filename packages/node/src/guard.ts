// The entry point for hooks: what a write needs, and nothing of the sweep.
export type { Briefing, FileChange, SessionReview, Verdict } from "@lehre/engine/internal";
export type { Finding } from "@lehre/schema";
export {
  type AgentSession,
  briefSession,
  checkWrite,
  copilotHasOwnHook,
  HOST_DISK,
  isPoliced,
  isScopeLocked,
  noteToolCall,
  readForEdit,
  requiresApproval,
  type StopRecord,
  startSession,
  stopRecord,
  stopSession,
  type Unreadable,
  type WriteOptions,
} from "@lehre/workspace";
