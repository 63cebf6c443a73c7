export const LAUNCHER_PATH = ".lehre/hook.cjs";

/** Copilot sets this for the copy of the hooks in a `localFile`. Claude Code ignores a hook's `env`. */
export const COPY_VARIABLE = "LEHRE_HOOK_IS_COPY";

// Under `-e`, `module.paths` has one entry in each folder above the working directory.
const STEPS = [
  "const up=f=>[process.env.CLAUDE_PROJECT_DIR+'/.lehre',...module.paths].map(p=>path.join(p,'..',f)).find(fs.existsSync)",
  `const hook=up('${LAUNCHER_PATH}')`,
  "if(hook)require(hook)",
  // A person's copy outlives a teammate's uninstall, and Copilot would deny every call for it.
  `else if(process.stdin.resume()&&up('.lehre/ruleset.json')){console.error('${LAUNCHER_PATH} is missing. Run lehre install')`,
  `process.exitCode=process.env.${COPY_VARIABLE}?0:1}`,
];

/**
 * For hosts that may start a hook in a subfolder, or outside any project, where it is silent.
 * It holds nothing that sh, cmd or PowerShell would expand.
 */
export const FIND_UP_COMMAND: string = `node -e "${STEPS.join(";")}"`;
