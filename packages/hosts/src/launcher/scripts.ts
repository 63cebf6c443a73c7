import type { PluginHost } from "../host.ts";
import { HOSTS } from "../table.ts";
import { LAUNCHER_PATH } from "./command.ts";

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

const ANSWERS = Object.entries(HOSTS).flatMap(([name, host]) =>
  host.kind === "command" && host.missingAnswer ? `    ${name}: ${host.missingAnswer},` : [],
);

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
  let input = "";
  process.stdin.on("data", (chunk) => (input += chunk));
  process.stdin.on("end", () => answer(/"hook_event_name":\\s*"(\\w+)"/.exec(input)?.[1]));
}

function answer(event) {
  const context = "Tell the user: " + MISSING;
  const answers = {
${ANSWERS.join("\n")}
  };
  console.error(MISSING);
  console.log(JSON.stringify(answers[args[2]] ?? { systemMessage: MISSING }));
}
`;

export const pluginText = (host: PluginHost): string => `${HEADER}\n${host.source(FINDER)}`;

/** The files that lehre writes whole, with their texts. */
export const OWN_FILES: ReadonlyMap<string, string> = new Map([
  [LAUNCHER_PATH, LAUNCHER],
  ...Object.values(HOSTS).flatMap((host) => (host.kind === "plugin" ? [[host.file, pluginText(host)] as const] : [])),
]);
