// The entry point for hooks: what a write needs, and nothing of the sweep.
export type { FileChange, SessionReview, Verdict } from "@lehre/engine/internal";
export type { Finding } from "@lehre/schema";
export {
  type AgentSession,
  checkWrite,
  HOST_DISK,
  isPoliced,
  isScopeLocked,
  readForEdit,
  requiresApproval,
  startSession,
  stopSession,
  type Unreadable,
  type WriteOptions,
} from "@lehre/workspace";
