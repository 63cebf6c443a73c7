export const AGENTS = ["claude", "codex", "gemini", "cursor", "copilot", "opencode"] as const;
export const INSTALL_TARGETS = [...AGENTS, "git", "github"] as const;

export type Agent = (typeof AGENTS)[number];
export type InstallTarget = (typeof INSTALL_TARGETS)[number];

export interface InstallOptions {
  /** For `github`: the Action, as `owner/repo@ref`. */
  readonly action?: string;
  /** For `git`: the script of the lehre command, for when there is none in the project or on the `PATH`. */
  readonly fallback?: string;
}

const SETTINGS = [
  /^\.(?:claude|gemini|github\/copilot)\/settings(?:\.local)?\.json$/i,
  /^\.(?:codex|cursor)\/hooks\.json$/i,
  /^\.codex\/config\.toml$/i,
  /^\.github\/hooks\/[^/]+\.json$/i,
  /^\.opencode\/plugins\/lehre\.js$/i,
];

/** Whether a file of a project can hold lehre's hook, or switch it off. */
export function isHookSettings(path: string): boolean {
  return path.startsWith(".") && SETTINGS.some((pattern) => pattern.test(path));
}
