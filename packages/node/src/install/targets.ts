export const AGENTS = ["claude", "codex", "gemini", "cursor", "copilot", "opencode"] as const;
export const INSTALL_TARGETS = [...AGENTS] as const;

export type Agent = (typeof AGENTS)[number];
export type InstallTarget = (typeof INSTALL_TARGETS)[number];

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
