import { HOST_NAMES } from "@lehre/hosts";

export const INSTALL_TARGETS = [...HOST_NAMES, "git", "github"] as const;
export type InstallTarget = (typeof INSTALL_TARGETS)[number];

export interface InstallOptions {
  /** For `github`: the Action, as `owner/repo@ref`. */
  readonly action?: string;
  /** For `git`: the script of the lehre command, for when there is none in the project or on the `PATH`. */
  readonly fallback?: string;
}
