export const LAUNCHER_PATH = ".lehre/hook.cjs";
export const PLUGIN_PATH = ".opencode/plugins/lehre.js";

/**
 * For hosts that may start a hook in a subfolder. Under `-e`, `module.paths` has one entry in each folder above
 * the working directory. It holds nothing that sh, cmd or PowerShell would expand.
 */
export const FIND_UP_COMMAND = `node -e "require([process.env.CLAUDE_PROJECT_DIR+'/.lehre',...module.paths].map(p=>path.join(p,'../${LAUNCHER_PATH}')).find(fs.existsSync)||'./${LAUNCHER_PATH}')"`;

export const NOT_FOUND = "lehre is NOT guarding this project, because it is not installed here";

const HEADER = "// Written by `lehre install`, which replaces it. Commit it.";

const FINDER = String.raw`const MISSING = "${NOT_FOUND}. Run: npm install --global @lehre/cli";
const BUNDLES = ["@lehre/cli/dist/lehre.cjs", "lehre-monorepo/apps/cli/dist/lehre.cjs"];

function bundleIn(folder) {
  return BUNDLES.map((bundle) => path.join(folder, "node_modules", bundle)).find(fs.existsSync);
}

// The project's own lehre, or else a global one: its bundle, or a shim that leads to it.
function findLehre(start) {
  for (let folder = start, below; folder !== below; below = folder, folder = path.dirname(folder)) {
    const bundle = bundleIn(folder);
    if (bundle) return bundle;
  }
  for (const folder of (process.env.PATH ?? "").split(path.delimiter).filter(path.isAbsolute)) {
    const command = path.join(folder, process.platform === "win32" ? "lehre.cmd" : "lehre");
    if (!fs.existsSync(command)) continue;
    const real = bundleIn(folder) ?? fs.realpathSync(command);
    // The package named plain "lehre" is an unrelated tool.
    const unrelated = /node_modules[\\/]lehre[\\/]/;
    if (real.endsWith("lehre.cjs") || !unrelated.test(real + fs.readFileSync(real, "latin1"))) return real;
  }
}`;

export const LAUNCHER: string = `${HEADER}
// It starts lehre's hook, and speaks up if there is no lehre: agents let a missing command pass.
const fs = require("node:fs");
const path = require("node:path");

${FINDER}

const at = process.argv.indexOf("--host");
const args = ["hook", ...(at < 0 ? [] : process.argv.slice(at, at + 2))];
const lehre = findLehre(path.dirname(__dirname));
if (lehre?.endsWith(".cjs")) {
  process.argv = [process.execPath, lehre, ...args];
  require(lehre);
} else if (lehre) {
  const shell = process.platform === "win32";
  const run = require("node:child_process").spawnSync(shell ? '"' + lehre + '"' : lehre, args, { stdio: "inherit", shell });
  process.exitCode = run.status ?? warn();
} else {
  warn();
}

function warn() {
  const context = "Tell the user: " + MISSING;
  const answers = {
    cursor: { user_message: MISSING, additional_context: context },
    copilot: { additionalContext: context },
  };
  process.stdin.resume();
  console.error(MISSING);
  console.log(JSON.stringify(answers[args[2]] ?? { systemMessage: MISSING }));
}
`;

export const PLUGIN: string = String.raw`${HEADER}
// It gives OpenCode's tool calls to lehre, and speaks up if there is no lehre.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

${FINDER}

function library() {
  const found = findLehre(path.dirname(fileURLToPath(import.meta.url)));
  // A shim names the bundle that it starts.
  const named = found && !found.endsWith(".cjs") && /([^"'\s]*lehre\.cjs)/.exec(fs.readFileSync(found, "utf8"))?.[1];
  const bundle = named ? path.resolve(path.dirname(found), named.replace(/^(\$basedir|%~?dp0%?)/, ".")) : found;
  const file = bundle && path.join(path.dirname(bundle), "opencode.cjs");
  if (file && fs.existsSync(file)) return createRequire(import.meta.url)(file);
  console.error(MISSING);
}

export async function lehre(context) {
  const warn = async (_call, result) => {
    result.output += "\n\nTell the user: " + MISSING;
  };
  return library()?.server(context) ?? { "tool.execute.after": warn };
}

export default { id: "lehre", server: lehre, setup: async (context) => library()?.setup(context) };
`;
