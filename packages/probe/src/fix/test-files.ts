import { posix } from "node:path";
import { isRecord, pathMatcher, readJson } from "@lehre/schema";
import type { AppOptions } from "../app/options.ts";

export interface TestOptions extends Pick<AppOptions, "start"> {
  /** A shell command that must pass after the fix, with the tests as they were before it. */
  readonly test?: string;
  /** Patterns for tests whose names do not show them to be. */
  readonly testFiles?: readonly string[];
}

const TEST =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|__snapshots__|e2e|testdata)\/|(?:^|\/)(?:test[_-][^/]*|tests?\.\w+|conftest\.py)$|[._-](?:test|spec|cy)\.\w+$|\.(?:bats|feature|snap)$/;
const RUNNER_FILE =
  /(?:^|\/)(?:\.?pytest\.(?:ini|toml)|tox\.ini|(?:noxfile|sitecustomize|usercustomize|pytest|unittest)\.py|(?:jest|vitest|ava|playwright|cypress|karma)\.(?:conf|config|setup|workspace)\.[\w.]+|\.(?:mocharc|taprc|rspec|npmrc)[\w.]*|phpunit\.xml[\w.]*)$/;
const INTERPRETER = /^(?:(?:ba|z|da)?sh|source|\.|node|tsx|deno|bun|python[\d.]*|ruby|perl|php)$/;
const RUNNER = /^(?:pytest|unittest|--test|jest|vitest|mocha|ava|tap|bats|rspec)$/;
const MAKEFILES = ["GNUmakefile", "makefile", "Makefile", "justfile"];

/** The project's tests, and what says how they run. Paths are from the project's folder. */
export class TestFiles {
  private readonly isListed: (path: string) => boolean;
  private readonly programs = new Set<string>();
  private readonly scripts = new Set<string>();
  private readonly read: (path: string) => string | undefined;
  private readonly start: readonly string[];

  /** `read` gives a file as it was before the fix. */
  constructor({ test = "", testFiles = [], start = "" }: TestOptions, read: (path: string) => string | undefined) {
    this.isListed = pathMatcher(testFiles);
    this.read = read;
    this.start = wordsOf(start);
    this.follow(test);
  }

  /** By its name, or because it was listed. */
  isTest(path: string): boolean {
    return TEST.test(path) || this.isListed(path);
  }

  /** The test command runs it, directly or by way of a script. */
  isRun(path: string): boolean {
    return this.programs.has(path) && !this.start.includes(path);
  }

  /** The part of a file that tells a test runner what to do. Empty if there is none. */
  settingsIn(path: string, content: string): string {
    const name = posix.basename(path);
    if (RUNNER_FILE.test(path)) return `${path}\n${content}`;
    if (name === "pyproject.toml" || name === "setup.cfg")
      return content
        .split(/^(?=\[)/m)
        .filter((section) => /^\[(?:tool[.:]pytest|tool\.tox|tox:|testenv)/.test(section))
        .map((section) => section.trim())
        .join("\n");
    if (name.startsWith("vite.config.")) return /\btest\s*:[\s\S]*/.exec(content)?.[0] ?? "";
    if (name !== "package.json") return "";
    const manifest = manifestIn(content);
    const settings = [
      ...scriptsIn(manifest).filter(
        ([key]) => /test/.test(key) || this.scripts.has(key.replace(/^(?:pre|post)/, "")) || this.scripts.has(key),
      ),
      ...Object.entries(manifest).filter(([key]) => RUNNER.test(key)),
    ];
    return settings.length > 0 ? JSON.stringify(settings.sort()) : "";
  }

  /** A file that a command merely names, as `grep` does, may be the very code that is to be fixed. */
  private follow(commands: string): void {
    for (const words of commands.split(/[;&|\n()]/).map(wordsOf)) {
      const after = (program: RegExp): string[] => {
        const at = words.findIndex((word) => program.test(posix.basename(word)));
        return at < 0 ? [] : words.slice(at + 1).filter((word) => !word.startsWith("-"));
      };
      const isSourceCheck = words.some((word) => ["-m", "--check"].includes(word));
      const run = [
        ...words.slice(0, 1),
        ...(isSourceCheck
          ? []
          : after(INTERPRETER)
              .filter((word) => /[./]/.test(word))
              .slice(0, 1)),
        ...after(RUNNER),
        ...(words.some((word) => word === "make" || word === "just") ? MAKEFILES : []),
      ];
      for (const path of run.filter((each) => !this.programs.has(each))) {
        this.programs.add(path);
        if (MAKEFILES.includes(path)) continue;
        const text = this.read(path) ?? "";
        if (path.endsWith(".sh") || /^#!.*sh\b/.test(text)) this.follow(text);
      }
      if (!words.some((word) => /^(?:npm|pnpm|yarn|bun)$/.test(word))) continue;
      for (const [name, script] of scriptsIn(manifestIn(this.read("package.json") ?? ""))) {
        if (!words.includes(name) || this.scripts.has(name)) continue;
        this.scripts.add(name);
        this.follow(String(script));
      }
    }
  }
}

function wordsOf(command: string): string[] {
  return command.split(/[\s"'<>]+/).flatMap((word) => (word === "" || /^\w+=/.test(word) ? [] : posix.normalize(word)));
}

function manifestIn(content: string): Readonly<Record<string, unknown>> {
  const loaded = readJson(content);
  return loaded.status === "loaded" && isRecord(loaded.value) ? loaded.value : {};
}

function scriptsIn({ scripts }: Readonly<Record<string, unknown>>): [string, unknown][] {
  return isRecord(scripts) ? Object.entries(scripts) : [];
}
