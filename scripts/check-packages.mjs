// Installs the packages as users would, in empty folders. It needs the npm registry, and a build.
// The git URL serves the last commit, not the working tree.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const repository = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "lehre-packages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const pack = (folder) =>
  join(scratch, run(folder, `npm pack --silent --pack-destination "${scratch}"`).trim().split("\n").at(-1));

function inEmptyProject(name, check) {
  const folder = join(scratch, name.replaceAll(" ", "-"));
  mkdirSync(folder);
  cpSync(join(repository, "examples/ledger"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "src/domain/bad.py"), "try: pass\nexcept: pass\n");
  check(folder);
  console.log(`ok  ${name}`);
}

function sweeps(folder, lehre) {
  assert.throws(
    () => run(folder, `${lehre} gauge`),
    ({ status, stdout }) => status === 1 && stdout.includes("bad.py:2:1"),
  );
}

function installsCommand(source) {
  return (folder) => {
    run(folder, `npm install "${source}"`);
    sweeps(folder, "npm exec --no -- lehre");
  };
}

inEmptyProject("npx with the packed command", (folder) => {
  sweeps(folder, `npx --yes --package "${pack(join(repository, "apps/cli"))}" lehre`);
});

inEmptyProject("the packed libraries", (folder) => {
  const names = readdirSync(join(repository, "packages"));
  const tarballs = [...names.map((name) => `packages/${name}`), "apps/hook"].map(
    (path) => `"${pack(join(repository, path))}"`,
  );
  run(folder, `npm install ${tarballs.join(" ")}`);
  // One source, compiled once to use `import` and once to use `require`.
  const source = `
    ${[...names, "hook", "node/gauge", "node/guard"].map((name, index) => `export * as library${index} from "@lehre/${name}";`).join("\n")}
    import { openProject, type SweepReport } from "@lehre/node";
    // @ts-expect-error: this fails to fail if the types are missing.
    const untyped: number = openProject;
    openProject(".").then((project) => project.gauge()).then((report: SweepReport) => console.log(report.violations[0]?.path));`;
  for (const extension of ["mts", "cts"]) writeFileSync(join(folder, `use.${extension}`), source);
  const tsc = join(repository, "node_modules/typescript/bin/tsc");
  run(folder, `node "${tsc}" --strict --module node16 --target es2022 --lib es2022,dom use.mts use.cts`);
  for (const extension of ["mjs", "cjs"]) assert.equal(run(folder, `node use.${extension}`), "src/domain/bad.py\n");
});

inEmptyProject("a git URL", installsCommand(`git+${pathToFileURL(repository)}`));

run(scratch, `git clone --quiet "${repository}" clone`);
inEmptyProject("the packed repository", installsCommand(pack(join(scratch, "clone"))));
