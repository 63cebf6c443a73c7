// The entry point for hooks: what a write needs, and nothing of the sweep.
export type { SessionReview, Verdict } from "@lehre/engine/internal";
export type { Finding } from "@lehre/schema";
export {
  type AgentSession,
  checkWrite,
  type FileChange,
  isPoliced,
  isScopeLocked,
  readForEdit,
  requiresApproval,
  startSession,
  stopSession,
  type Unreadable,
  type WriteOptions,
} from "@lehre/workspace";
