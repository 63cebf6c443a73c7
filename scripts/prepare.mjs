// Builds the command when npm installs from a git URL or packs the repository.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

// pnpm runs this script after its own install, which is the first step below.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const pnpm = fileURLToPath(new URL("pnpm.mjs", import.meta.url));
  // Output goes to stderr: scripts read the tarball's name from the output of `npm pack`.
  const run = (...args) => execFileSync(process.execPath, [pnpm, ...args], { stdio: ["ignore", 2, 2] });
  run("install", "--frozen-lockfile", "--config.confirm-modules-purge=false");
  run("--filter", "@lehre/cli", "run", "build");
}
