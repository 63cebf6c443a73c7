// One value of the wrong shape makes these hosts drop a whole file, hooks and all. Gemini CLI only warns.
// What a host was not seen to refuse is left out, since a wrong entry here would deny a sound edit.
import { HOSTS } from "../table.ts";
import type { Values } from "./read.ts";
import {
  all,
  anything,
  byType,
  either,
  fields,
  flag,
  listOf,
  number,
  oneOf,
  type Shape,
  shape,
  text,
  wholeNumber,
} from "./shapes.ts";

const list = listOf(anything);
const texts = listOf(text);
const command = fields({ type: oneOf("command"), command: text, padding: number }, { required: ["type", "command"] });

const timeout = shape("a number above 0", (value) => typeof value === "number" && value > 0);
const needing = (key: string): Shape => fields({ [key]: text, timeout, async: flag }, { required: [key] });
const claudeHandler = byType({
  command: needing("command"),
  prompt: needing("prompt"),
  agent: needing("prompt"),
  http: needing("url"),
  mcp_tool: anything,
});
/** A malformed hook costs the whole file only at these events. */
const GUARD_EVENTS = "PermissionRequest PreToolUse";

/** As of Claude Code 2.1.358. It ignores unknown keys, and skips a malformed permission rule. */
const CLAUDE = fields({
  hooks: fields(
    all(listOf(fields({ matcher: text, hooks: listOf(claudeHandler) }, { required: ["hooks"] })), GUARD_EVENTS),
  ),
  ...all(
    shape("inside hooks", (value) => !Array.isArray(value) || value.length === 0),
    GUARD_EVENTS,
  ),
  ...all(
    text,
    `$schema agent apiKeyHelper autoMemoryDirectory awsAuthRefresh awsCredentialExport gcpAuthRefresh language
     minimumVersion model otelHeadersHelper outputStyle plansDirectory`,
  ),
  ...all(
    flag,
    `alwaysThinkingEnabled autoCompactEnabled autoMemoryEnabled disableAllHooks fastMode includeCoAuthoredBy
     includeGitInstructions prefersReducedMotion promptSuggestionEnabled respectGitignore showThinkingSummaries
     showTurnDuration spinnerTipsEnabled syntaxHighlightingDisabled verbose voiceEnabled`,
  ),
  ...all(
    list,
    "allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements fallbackModel httpHookAllowedEnvVars",
  ),
  ...all(texts, "disabledMcpjsonServers enabledMcpjsonServers"),
  ...all(fields({}), "autoMode env modelOverrides pluginConfigs skillOverrides spinnerVerbs worktree"),
  ...all(command, "fileSuggestion statusLine"),
  attribution: either(fields({ commit: text, pr: text }), flag),
  autoUpdatesChannel: oneOf("latest", "stable", "rc"),
  cleanupPeriodDays: wholeNumber(1),
  defaultShell: oneOf("bash", "powershell"),
  enabledPlugins: fields({}, { others: either(flag, list) }),
  feedbackSurveyRate: number,
  permissions: fields({
    ...all(list, "allow ask deny"),
    additionalDirectories: texts,
    defaultMode: oneOf("acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan"),
    disableBypassPermissionsMode: oneOf("disable"),
  }),
  sandbox: fields({
    ...all(flag, "allowUnsandboxedCommands autoAllowBashIfSandboxed enabled"),
    excludedCommands: list,
    filesystem: fields(all(list, "allowWrite denyRead denyWrite")),
    network: fields({ allowedDomains: list }),
  }),
  tui: oneOf("default", "fullscreen"),
});

const orNull = (each: Shape): Shape => either(each, oneOf(null));
const codexCommand = fields(
  { command: text, timeout: orNull(wholeNumber(0)), async: flag, statusMessage: orNull(text) },
  { required: ["command"] },
);
const codexHandler = byType({ command: codexCommand, ...all(anything, "mcp_tool prompt agent") });

/** As of Codex 0.177.3. It ignores unknown events. */
const CODEX = fields(
  {
    description: orNull(text),
    hooks: fields(
      all(
        listOf(fields({ matcher: orNull(text), hooks: listOf(codexHandler) })),
        `PermissionRequest PostCompact PostToolUse PreCompact PreToolUse SessionEnd SessionStart Stop SubagentStart
         SubagentStop UserPromptSubmit`,
      ),
    ),
  },
  { others: (_value, name) => `${name} is not a key that it knows` },
);

/** As of Copilot CLI 1.0.102. It skips a malformed hook. */
const COPILOT = fields({ version: oneOf(1), hooks: fields({}, { others: list }) });

const SHAPES = new Map([
  ...[HOSTS.claude.file, ...HOSTS.claude.otherFiles].map((file) => [file, CLAUDE] as const),
  [HOSTS.codex.file, CODEX],
  [HOSTS.copilot.file, COPILOT],
]);

/** Why the host that reads this file of a project would ignore all of it. */
export function rejectionOf(path: string, values: Values): string | undefined {
  return SHAPES.get(path.toLowerCase())?.(values, "");
}
