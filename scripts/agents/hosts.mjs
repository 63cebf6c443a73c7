// How each agent is started against the mock, and what its tools are called.
// launch() gets {url, prompt, project, cache, put(file in HOME, content)} and the scenario's options:
//   strict: nothing is pre-approved.  untrusted: nobody has trusted the folder or its hooks.  terminal: interactive.
//   hooksOff: the user's own settings switch hooks off.
const KEY = "fake-key-for-a-mock";
const ARCH = `linux-${process.arch}`;

export const patchOf = (...parts) => ["*** Begin Patch", ...parts, "*** End Patch", ""].join("\n");
const signed = (sign, text) =>
  text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => sign + line)
    .join("\n");
export const added = (file, text) => `*** Add File: ${file}\n${signed("+", text)}`;
export const changed = (old, next) => `@@\n${signed("-", old)}\n${signed("+", next)}`;
const patchTools = (patch) => ({
  patch,
  write: (file, text) => patch(patchOf(added(file, text))),
  edit: (file, old, next) => patch(patchOf(`*** Update File: ${file}`, changed(old, next))),
});

const claude = {
  install: "claude",
  settings: ".claude/settings.json",
  off: [".claude/settings.local.json", '{"disableAllHooks": true}\n'],
  badSetting: '"permissions": { "allow": "Bash(ls:*)" }',
  launch({ url, prompt, put, strict, hooksOff }) {
    if (hooksOff) put(".claude/settings.json", '{"disableAllHooks": true}');
    return {
      bin: `@anthropic-ai/claude-code-${ARCH}/claude`,
      args: [
        "-p",
        prompt,
        "--output-format",
        "stream-json",
        "--verbose",
        "--include-hook-events",
        ...(strict
          ? ["--permission-mode", "manual"]
          : ["--permission-mode", "acceptEdits", "--allowedTools", "Bash,Monitor,EnterWorktree"]),
      ],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: KEY,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_TELEMETRY: "1",
        DISABLE_ERROR_REPORTING: "1",
        DISABLE_AUTOUPDATER: "1",
      },
    };
  },
  tools: {
    read: (file_path) => ({ tool: "Read", args: { file_path } }),
    write: (file_path, content) => ({ tool: "Write", args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ tool: "Edit", args: { file_path, old_string, new_string } }),
    editAll: (file_path, old_string, new_string) => ({
      tool: "Edit",
      args: { file_path, old_string, new_string, replace_all: true },
    }),
    shell: (command) => ({ tool: "Bash", args: { command } }),
    subagent: (prompt, more) => ({
      tool: "Agent",
      args: { description: "helper", prompt, subagent_type: "general-purpose", run_in_background: false, ...more },
    }),
  },
};

const codexWith = (model, tools) => ({
  install: "codex",
  settings: ".codex/hooks.json",
  badSetting: '"version": 1',
  off: [".codex/config.toml", "[features]\nhooks = false\n"],
  launch({ url, prompt, project, put, strict, untrusted, terminal, hooksOff }) {
    put(
      ".codex/config.toml",
      `${model ? `model = "${model}"` : ""}
model_provider = "mock"
check_for_update_on_startup = false
web_search = "disabled"
[analytics]
enabled = false
[feedback]
enabled = false
[features]
${hooksOff ? "hooks = false" : ""}
apps = false
plugins = false
daemon_auto_start = false
daemon_updates = false
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_API_KEY"
wire_api = "responses"
[projects."${project}"]
trust_level = "trusted"
`,
    );
    return {
      bin: ".bin/codex",
      args: [
        ...(terminal ? [] : ["exec"]),
        "--sandbox",
        strict ? "read-only" : "workspace-write",
        ...(untrusted ? [] : ["--dangerously-bypass-hook-trust"]),
        prompt,
      ],
      env: { MOCK_API_KEY: KEY },
    };
  },
  tools,
});

const execArgs = (cmd, workdir) => ({ cmd, workdir, login: false, yield_time_ms: 30000 });
const codexClassic = codexWith("gpt-5.5", {
  ...patchTools((input) => ({ tool: "apply_patch", input })),
  shell: (cmd, workdir) => ({ tool: "exec_command", args: execArgs(cmd, workdir) }),
});

// Codex's default model has one tool, which runs JavaScript that calls the others.
const script = (tool, input) => ({
  tool: "exec",
  input: `// @exec: {"yield_time_ms": 120000}\ntext(await tools.${tool}(${JSON.stringify(input)}));`,
});
const codex = codexWith(undefined, {
  ...patchTools((patch) => script("apply_patch", patch)),
  shell: (cmd, workdir) => script("exec_command", execArgs(cmd, workdir)),
  subagent: (message) => ({
    namespace: "collaboration",
    tool: "spawn_agent",
    args: { task_name: "helper", message, fork_turns: "none" },
  }),
  wait: () => ({ namespace: "collaboration", tool: "wait_agent", args: { timeout_ms: 300000 } }),
});

const gemini = {
  install: "gemini",
  settings: ".gemini/settings.json",
  badSetting: '"model": "gemini-2.5-pro"',
  launch({ url, prompt, project, put, strict, untrusted, terminal, hooksOff }) {
    put(
      ".gemini/settings.json",
      JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        hooksConfig: hooksOff && { enabled: false },
      }),
    );
    if (!untrusted) put(".gemini/trustedFolders.json", JSON.stringify({ [project]: "TRUST_FOLDER" }));
    return {
      bin: ".bin/gemini",
      args: ["-m", "gemini-2.5-pro", "--approval-mode", strict ? "default" : "yolo", terminal ? "-i" : "-p", prompt],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    };
  },
  tools: {
    read: (file_path) => ({ tool: "read_file", args: { file_path } }),
    write: (file_path, content) => ({ tool: "write_file", args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      tool: "replace",
      args: { file_path, old_string, new_string, instruction: "Edit it." },
    }),
    editAll: (file_path, old_string, new_string) => ({
      tool: "replace",
      args: { file_path, old_string, new_string, instruction: "Edit it.", allow_multiple: true },
    }),
    shell: (command) => ({ tool: "run_shell_command", args: { command } }),
    subagent: (prompt) => ({ tool: "invoke_agent", args: { agent_name: "generalist", prompt } }),
    finish: () => ({ tool: "complete_task", args: { result: { response: "Done." } } }),
  },
};

const opencodeWith = (model, editing) => ({
  install: "opencode",
  settings: ".opencode/plugins/lehre.js",
  launch({ url, prompt, put, strict }) {
    put(
      ".config/opencode/opencode.json",
      JSON.stringify({
        model: `mock/${model}`,
        autoupdate: false,
        share: "disabled",
        lsp: false,
        formatter: false,
        permission: { edit: strict ? "ask" : "allow", bash: strict ? "ask" : "allow" },
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { [model]: {} },
          },
        },
      }),
    );
    return {
      bin: `opencode-${ARCH}/bin/opencode`,
      args: ["run", "--print-logs", "--title", "test", prompt],
      env: {
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
        OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
        npm_config_offline: "true",
      },
    };
  },
  tools: {
    read: (filePath) => ({ tool: "read", args: { filePath } }),
    shell: (command, workdir) => ({ tool: "bash", args: { command, workdir, description: "Run it" } }),
    subagent: (prompt) => ({ tool: "task", args: { description: "helper", prompt, subagent_type: "general" } }),
    ...editing,
  },
});

const copilotWith = (model, wire, editing) => ({
  install: "copilot",
  settings: ".github/hooks/lehre.json",
  off: [".github/copilot/settings.local.json", '{"disableAllHooks": true}\n'],
  launch({ url, prompt, project, put, strict, untrusted, terminal, hooksOff, cache }) {
    if (hooksOff) put(".copilot/settings.json", '{"disableAllHooks": true}');
    if (!untrusted) put(".copilot/config.json", JSON.stringify({ trustedFolders: [project] }));
    return {
      bin: `@github/copilot-${ARCH}/copilot`,
      args: [
        terminal ? "-i" : "-p",
        prompt,
        "--no-auto-update",
        "--no-color",
        ...(strict ? [] : ["--allow-all-tools"]),
      ],
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_AUTO_UPDATE: "false",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: KEY,
        COPILOT_PROVIDER_WIRE_API: wire,
        COPILOT_MODEL: model,
        XDG_CACHE_HOME: cache,
      },
    };
  },
  tools: {
    read: (path) => ({ tool: "view", args: { path } }),
    shell: (command) => ({ tool: "bash", args: { command, description: "Run it", initial_wait: 120 } }),
    subagent: (prompt) => ({
      tool: "task",
      args: { name: "helper", description: "helper", prompt, agent_type: "general-purpose", mode: "sync" },
    }),
    ...editing,
  },
});

// OpenCode and Copilot give a GPT model apply_patch in place of their other editing tools.
export const HOSTS = {
  claude,
  codex,
  "codex-classic": codexClassic,
  gemini,
  opencode: opencodeWith("scripted", {
    write: (filePath, content) => ({ tool: "write", args: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({ tool: "edit", args: { filePath, oldString, newString } }),
    editAll: (filePath, oldString, newString) => ({
      tool: "edit",
      args: { filePath, oldString, newString, replaceAll: true },
    }),
  }),
  "opencode-gpt": opencodeWith(
    "gpt-5.4",
    patchTools((patchText) => ({ tool: "apply_patch", args: { patchText } })),
  ),
  copilot: copilotWith("claude-sonnet-4.5", "completions", {
    write: (path, file_text) => ({ tool: "create", args: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ tool: "edit", args: { path, old_str, new_str } }),
  }),
  "copilot-gpt": copilotWith(
    "gpt-5.4",
    "responses",
    patchTools((input) => ({ tool: "apply_patch", input })),
  ),
};
