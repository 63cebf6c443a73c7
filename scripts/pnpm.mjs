// Runs the pinned pnpm on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

// An outer `npm install -g` or `npx --package` passes these down, and they would redirect the inner npx.
const OUTER_SETTINGS = /^npm_config_(global|prefix|location|package|call|dry_run)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)));

// A shell, because npx is a .cmd file on Windows. The arguments are our own.
const { status } = spawnSync(["npx", "-y", packageManager, ...process.argv.slice(2)].join(" "), {
  cwd: root,
  env: { ...env, TURBO_TELEMETRY_DISABLED: "1" },
  shell: true,
  stdio: "inherit",
});
process.exit(status ?? 1);
