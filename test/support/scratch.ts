import { execFileSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { ruleset } from "./rules.ts";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const LEHRE = join(REPOSITORY, "apps/cli/dist/lehre.cjs");

/** A folder on the real disk, with a home of its own, removed when the test ends. */
export class Scratch {
  constructor(files = {}) {
    this.home = realpathSync(mkdtempSync(join(tmpdir(), "lehre-test-")));
    this.root = join(this.home, "project");
    this.env = { PATH: process.env.PATH, HOME: this.home, GIT_CONFIG_NOSYSTEM: "1" };
    mkdirSync(this.root);
    onTestFinished(() => rmSync(this.home, { recursive: true, force: true }));
    this.put(files);
  }

  at(path) {
    return resolve(this.root, path);
  }

  has(path) {
    return existsSync(this.at(path));
  }

  read(path) {
    return readFileSync(this.at(path), "utf8");
  }

  /** Null deletes. */
  put(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.at(path)), { recursive: true });
      if (content === null) rmSync(this.at(path), { recursive: true, force: true });
      else writeFileSync(this.at(path), content);
    }
    return this;
  }

  /** Lets programs in the home and below import the built libraries. */
  withLibraries() {
    const scope = join(this.home, "node_modules/@lehre");
    mkdirSync(scope, { recursive: true });
    for (const folder of ["apps/hook", ...readdirSync(join(REPOSITORY, "packages")).map((name) => `packages/${name}`)])
      symlinkSync(join(REPOSITORY, folder), join(scope, basename(folder)), "junction");
    return this;
  }

  git(...args) {
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    return execFileSync("git", [...identity, ...args], {
      cwd: this.root,
      env: this.env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  /** Starts a repository, if there is none yet. */
  commit() {
    if (!this.has(".git")) this.git("init", "-q", "-b", "main");
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", "Change");
    return this;
  }

  run(args, { cwd = ".", input = "", env = {} } = {}) {
    const options = { cwd: this.at(cwd), input, env: { ...this.env, ...env }, encoding: "utf8", maxBuffer: 1 << 28 };
    const { status, stdout, stderr, error } = spawnSync(process.execPath, [LEHRE, ...args], options);
    expect(error).toBeUndefined();
    expect(stdout + stderr).not.toMatch(/^ {4}at |internal error/m);
    return { status, stdout, stderr, text: stdout + stderr };
  }

  json(args, options) {
    return JSON.parse(this.run([...args, "--json"], options).stdout);
  }

  /** Sends a Claude Code event. */
  hook(tool_name, tool_input, options) {
    const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: this.root, tool_name, tool_input });
    const { status, stdout, stderr } = this.run(["hook"], { input, ...options });
    const answer = stdout === "" ? {} : JSON.parse(stdout).hookSpecificOutput;
    const {
      permissionDecision: decision = "none",
      permissionDecisionReason: reason,
      additionalContext: context,
    } = answer;
    expect(status).toBe(decision === "deny" ? 2 : 0);
    if (decision === "deny") expect(stderr).toBe(`${reason}\n`);
    return { decision, reason, context };
  }

  write(path, content, options) {
    return this.hook("Write", { file_path: this.at(path), content }, options);
  }
}

export const rulesetFile = (fields) => ({ ".lehre/ruleset.json": JSON.stringify(ruleset(fields), null, 2) });

export function project(fields, files = {}) {
  return new Scratch({ ...rulesetFile(fields), ...files });
}
