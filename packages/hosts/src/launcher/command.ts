export const LAUNCHER_PATH = ".lehre/hook.cjs";

/**
 * For hosts that may start a hook in a subfolder. Under `-e`, `module.paths` has one entry in each folder above
 * the working directory. It holds nothing that sh, cmd or PowerShell would expand.
 */
export const FIND_UP_COMMAND = `node -e "require([process.env.CLAUDE_PROJECT_DIR+'/.lehre',...module.paths].map(p=>path.join(p,'../${LAUNCHER_PATH}')).find(fs.existsSync)||'./${LAUNCHER_PATH}')"`;
