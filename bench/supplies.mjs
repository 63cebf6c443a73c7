// Peers and corpora, fetched once from conda-forge and npm.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const LEHRE =
  process.env.LEHRE_BENCH_BIN ?? fileURLToPath(new URL("../apps/cli/dist/lehre.cjs", import.meta.url));
export const WORK = process.env.LEHRE_BENCH_DIR ?? join(tmpdir(), "lehre-bench");

export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });

/** A folder that `fill` makes, unless an earlier run has finished it. */
export function kept(name, fill) {
  const folder = join(WORK, name);
  if (existsSync(`${folder}.done`)) return folder;
  console.error(`Preparing ${name}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  fill(folder);
  mkdirSync(`${folder}.done`);
  return folder;
}

const conda = () =>
  kept("conda", (folder) =>
    run(
      WORK,
      "micromamba",
      "create",
      "-y",
      "-p",
      folder,
      "--override-channels",
      "-c",
      "conda-forge",
      "django=6.0.3",
      "ruff=0.16.9",
    ),
  );

export const astGrep = () =>
  join(
    kept("ast-grep", (folder) =>
      run(WORK, "micromamba", "create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", "ast-grep"),
    ),
    "bin/ast-grep",
  );

export const ruff = () => join(conda(), "bin/ruff");

export function copyDjango(target, keeps = () => true) {
  const python = readdirSync(join(conda(), "lib")).find((name) => /^python3\.\d\d$/.test(name));
  const filter = (path) => !path.endsWith("__pycache__") && keeps(path);
  cpSync(join(conda(), "lib", python, "site-packages/django"), target, { recursive: true, filter });
}

export function dependencyCruiser() {
  const folder = kept("cruiser", (prefix) =>
    run(WORK, "npm", "install", "--prefix", prefix, "dependency-cruiser@17.4.3", "typescript@5.9.3"),
  );
  return join(folder, "node_modules/.bin/depcruise");
}

/** Packages that publish their TypeScript sources. */
export function copyTypeScript(target) {
  mkdirSync(target, { recursive: true });
  for (const name of ["effect@3.22.6", "rxjs@7.8.2", "ra-core@5.10.0"]) {
    const tarball = run(WORK, "npm", "pack", "--silent", name).trim();
    run(WORK, "tar", "xzf", tarball, "package/src");
    renameSync(join(WORK, "package/src"), join(target, name.split("@")[0]));
  }
}
