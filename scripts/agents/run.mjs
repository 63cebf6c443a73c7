// Runs lehre inside real coding agents, whose model is a script. docs/agents.md says how to call it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { HOSTS } from "./hosts.mjs";
import { missingPrograms, runIsolated } from "./isolation.mjs";
import { SCENARIOS } from "./scenarios/index.mjs";

const PACKAGES = {
  claude: "@anthropic-ai/claude-code@2.1.358",
  codex: "@openai/codex@0.177.3",
  gemini: "@google/gemini-cli@0.72.0",
  opencode: "opencode-ai@1.19.5",
  copilot: "@github/copilot@1.0.102",
};
const beside = (file) => fileURLToPath(new URL(file, import.meta.url));
const {
  LEHRE_BIN = beside("../../apps/cli/dist/lehre.cjs"),
  AGENTS_DIR,
  OUT,
  RECORD,
  VERBOSE,
  LIMIT_S,
  UPDATE,
} = process.env;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const words = process.argv.slice(2);
if (words.some((word) => !Object.hasOwn(HOSTS, word) && !Object.hasOwn(SCENARIOS, word)))
  refuse(
    `usage: npm run test:agents -- [HOST...] [SCENARIO...]\nhosts: ${Object.keys(HOSTS).join(" ")}\nscenarios: ${Object.keys(SCENARIOS).join(" ")}`,
  );
const missing = missingPrograms(["unshare", "ip", "git", "python3", "tmux"]);
if (missing.length > 0) refuse(`This needs Linux, with ${missing.join(", ")}.`);
if (!fs.existsSync(LEHRE_BIN)) refuse(`There is no ${LEHRE_BIN}. Build lehre first.`);

/** Those that were named, or else all. */
function chosen(table) {
  const named = words.filter((word) => word in table);
  return named.length > 0 ? named : Object.keys(table);
}
const hosts = chosen(HOSTS);

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "lehre-agents-")));
const agents = path.resolve(AGENTS_DIR || path.join(scratch, "agents"));
const logs = path.resolve(OUT || path.join(scratch, "logs"));
if (!AGENTS_DIR) {
  const packages = new Set(hosts.map((name) => PACKAGES[HOSTS[name].install]));
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--prefix", agents, ...packages], {
    cwd: scratch,
    stdio: "inherit",
  });
}

const variables = { LEHRE_BIN: fs.realpathSync(LEHRE_BIN), AGENTS_DIR: agents, RECORD, VERBOSE, LIMIT_S, UPDATE };
process.exitCode = runIsolated([beside("suite.mjs"), logs, hosts.join(), chosen(SCENARIOS).join()], variables);

const keepsLogs = process.exitCode !== 0 || OUT;
if (keepsLogs) console.log(`Projects and logs are in ${logs}`);
fs.rmSync(keepsLogs && !OUT ? path.join(scratch, "agents") : scratch, { recursive: true, force: true });
