// A case has a contender, lehre, and what it is measured against. Each must show that it did its work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  django,
  djangoCode,
  djangoCopies,
  djangoGraph,
  djangoToEdit,
  EIGHT_RULES,
  features,
  LARGE,
  LARGE_SCRIPT,
  NAMES,
  PATTERNS,
  SMALL,
  SMALL_SCRIPT,
  typeScript,
  typeScriptToEdit,
  writeRuleset,
} from "./projects.mjs";
import { astGrep, dependencyCruiser, LEHRE, ruff, run, WORK } from "./supplies.mjs";

const node = { name: "node -e 0", argv: [process.execPath, "-e", "0"], check: ({ status }) => assert.equal(status, 0) };

/** `call` gets a name that no earlier run has used, so that no two calls send the same file. */
function hook(name, limit, folder, call, denial) {
  const build = () => {
    const cwd = folder();
    const contender = {
      argv: [process.execPath, LEHRE, "hook"],
      input: (fresh) => JSON.stringify({ hook_event_name: "PreToolUse", cwd, ...call(cwd, fresh) }),
      check({ status, stdout, stderr }) {
        assert.equal(status, denial ? 2 : 0, stderr);
        assert.match(stdout + stderr, denial ?? /^$/);
      },
    };
    return { cwd, contender, peer: node };
  };
  return { name, limit, rounds: 21, build };
}

const write = (file_path, content) => ({ tool_name: "Write", tool_input: { file_path, content } });
const read = (root, path) => readFileSync(join(root, path), "utf8");
const appending = (path, lines) => (root, fresh) => write(path, read(root, path) + lines(fresh));

const printing = (fresh) => `\n\ndef show(rows):\n    print("${fresh}", rows)\n`;
const importing = (module) => (fresh) => `\nfrom ${module} import ${fresh}\n`;

const padding = (fresh) => `\nimport { ${fresh} } from "left-pad";\n`;

function gauge(cwd, findings, ...args) {
  const check = ({ status, stdout }) =>
    assert.ok(
      status === 1 && Number(/^Failed: (\d+) blocking findings \(/m.exec(stdout)?.[1]) >= findings,
      stdout.slice(-300),
    );
  return { cwd, argv: [process.execPath, LEHRE, "gauge", ...args], check };
}

function besideRuff(...args) {
  const select = "TID251,E722,BLE001,F403,B006,PLW0603,T201,S101";
  const banned = 'lint.flake8-tidy-imports.banned-api = {"pickle".msg = "no"}';
  const peer = {
    name: "ruff",
    argv: [ruff(), "check", "--no-cache", "--isolated", "--ignore-noqa", "--select", select, "--config", banned],
    check: ({ stdout }) => assert.ok(Number(/^Found (\d+) errors/m.exec(stdout)?.[1]) > 100),
  };
  return { cwd: django(), contender: gauge(django(), 100, ...args), peer };
}

function besideAstGrep(...args) {
  const rules = [...Object.values(NAMES), ...PATTERNS].map((pattern, at) =>
    JSON.stringify({ id: `rule-${at}`, language: "python", rule: { pattern } }),
  );
  const peer = {
    name: "ast-grep",
    argv: [astGrep(), "scan", "--inline-rules", rules.join("\n---\n"), "--json=stream", "django"],
    check: ({ stdout }) => assert.ok(stdout.split("\n").length > 50),
  };
  return { cwd: djangoCode(), contender: gauge(djangoCode(), 50, ...args), peer };
}

function besideCruiser() {
  const peer = {
    name: "dependency-cruiser",
    argv: [process.execPath, dependencyCruiser(), "src"],
    check: ({ stdout }) =>
      assert.ok(
        /error cycles:/.test(stdout) &&
          /error layers:/.test(stdout) &&
          Number(/(\d+) modules/.exec(stdout)?.[1]) > 1000,
      ),
  };
  return { cwd: typeScript(), contender: gauge(typeScript(), 5, "--no-cache"), peer };
}

/** The eight rules, and more that each keep a folder from a library, as a large ruleset does. */
function withRules(count) {
  const folders = [...new Set(run(django(), "git", "ls-files", "*.py").match(/^.*\//gm))].filter(
    (folder) => !folder.includes("locale"),
  );
  const more = Array.from({ length: count - 8 }, (_, at) => ({
    kind: "python-import",
    paths: [`${folders[at % folders.length]}*`],
    forbid: [`library${at}.*`],
  }));
  const file = join(WORK, `rules-${count}.json`);
  writeRuleset(file, [...EIGHT_RULES, ...more]);
  return { name: `${count} rules`, ...gauge(django(), 100, "--no-cache", "--ruleset", file) };
}

function withGroups(count, each) {
  const file = join(WORK, `groups-${count}.json`);
  writeRuleset(file, [
    { kind: "independence", each },
    { kind: "entry-points", each, entries: ["index.ts"] },
  ]);
  return { name: `${count} groups`, ...gauge(features(), 20, "--ruleset", file) };
}

const copies = (count) => ({ name: `${count} copies`, ...gauge(djangoCopies(count), 100 * count, "--no-cache") });

export const CASES = [
  hook("Hook: a Markdown write", 1.5, django, () => write("README.md", "# Django\n")),
  hook("Hook: 300 lines of Python, denied", 3.5, djangoToEdit, appending(SMALL, printing), /`print` may not/),
  hook("Hook: 300 lines of TypeScript, denied", 3.5, typeScriptToEdit, appending(SMALL_SCRIPT, padding), /left-pad/),
  hook("Hook: 6,400 lines of Python, denied", 5, djangoToEdit, appending(LARGE, printing), /`print` may not/),
  hook("Hook: 6,400 lines of TypeScript, denied", 5, typeScriptToEdit, appending(LARGE_SCRIPT, padding), /left-pad/),
  hook(
    "Hook, Django's graph: a new edge that passes",
    6,
    djangoGraph,
    appending("django/contrib/humanize/apps.py", importing("django.utils.text")),
  ),
  hook(
    "Hook, Django's graph: a new edge, denied",
    6,
    djangoGraph,
    appending("django/db/utils.py", importing("django.contrib.admin")),
    /higher layer/,
  ),
  hook("Hook, Django's graph: a new file", 6, djangoGraph, (_, fresh) =>
    write("django/db/new.py", importing("django.utils.text")(fresh)),
  ),
  hook(
    "Hook: 300 lines under ten name rules and five patterns",
    5,
    djangoCode,
    appending(SMALL, printing),
    /`print` may not/,
  ),
  { name: "Sweep of Django, cold", limit: 3.5, rounds: 9, build: () => besideRuff("--no-cache") },
  { name: "Sweep of Django, warm", limit: 1.5, rounds: 9, build: () => besideRuff() },
  {
    name: "Sweep of Django under those fifteen rules, cold",
    limit: 2,
    rounds: 3,
    build: () => besideAstGrep("--no-cache"),
  },
  { name: "Sweep of Django under those fifteen rules, warm", limit: 0.5, rounds: 5, build: () => besideAstGrep() },
  { name: "Sweep of TypeScript, cold", limit: 0.25, rounds: 3, build: besideCruiser },
  {
    name: "Sweep of 50 copies of Django",
    limit: 10,
    megabytes: 512,
    rounds: 3,
    build: () => ({ contender: copies(50), peer: copies(5) }),
  },
  {
    name: "Sweep of Django under 500 rules",
    limit: 2,
    rounds: 9,
    build: () => ({ contender: withRules(500), peer: withRules(10) }),
  },
  {
    name: "Sweep of 200 groups by each",
    limit: 2,
    rounds: 9,
    build: () => ({ contender: withGroups(200, "src/{_}/{name}/*"), peer: withGroups(2, "src/{area}/*") }),
  },
];
