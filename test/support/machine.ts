import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { noStore, shop } from "./rules.ts";
import { LEHRE, project } from "./scratch.ts";

/** A project on a machine that has Node and git, and lehre in the way named. */
export function machine(lehre, files) {
  const scratch = project({ check: noStore }, { ...shop, ...files });
  const link = (target, path) => {
    mkdirSync(dirname(scratch.at(path)), { recursive: true });
    symlinkSync(target, scratch.at(path));
  };
  link(process.execPath, "../bin/node");
  link(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), "../bin/git");
  scratch.env.PATH = scratch.at("../bin");
  if (lehre === "local") link(join(LEHRE, "../.."), "node_modules/@lehre/cli");
  if (lehre === "global") link(LEHRE, "../bin/lehre");
  if (lehre === "shim") scratch.put({ "../bin/lehre": `#!/bin/sh\nexec node "${LEHRE}" "$@"\n` });
  if (lehre === "unrelated") {
    scratch.put({ "../node_modules/lehre/cli.js": "#!/bin/sh\necho '\"deny\"'\n" });
    link("../node_modules/lehre/cli.js", "../bin/lehre");
  }
  if (lehre === "shim" || lehre === "unrelated") chmodSync(scratch.at("../bin/lehre"), 0o755);
  return scratch;
}

export const states = (scratch, host, options) =>
  scratch
    .json(["doctor"], options)
    .hosts.find((each) => each.host === host)
    .checks.map(({ state, detail }) => `${state} ${detail}`.trim());

/** What a person leaves in their home by trusting the project in Codex and in Copilot. */
export function trust(scratch) {
  const file = scratch.at(".codex/hooks.json");
  const { hooks = {} } = scratch.has(file) ? JSON.parse(scratch.read(file)) : {};
  const trusted = Object.entries(hooks).map(
    ([
      event,
      [
        {
          matcher,
          hooks: [handler],
        },
      ],
    ]) => {
      const event_name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
      const sorted = Object.fromEntries(Object.entries({ async: false, ...handler }).sort());
      const hash = createHash("sha256")
        .update(JSON.stringify({ event_name, hooks: [sorted], matcher }))
        .digest("hex");
      return `[hooks.state."${file}:${event_name}:0:0"]\ntrusted_hash = "sha256:${hash}"\n`;
    },
  );
  return scratch.put({
    "../.codex/config.toml": `[projects."${scratch.root}"]\ntrust_level = "trusted"\n${trusted.join("")}`,
    "../.copilot/config.json": `// Managed automatically.\n${JSON.stringify({ trustedFolders: [scratch.root] })}`,
  });
}
