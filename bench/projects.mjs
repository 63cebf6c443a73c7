import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { copyDjango, copyTypeScript, kept, run } from "./supplies.mjs";

const CONSTRUCTS = [
  "bare-except",
  "broad-except",
  "wildcard-import",
  "mutable-default-arg",
  "global-statement",
  "print-call",
  "assert-statement",
];

export const EIGHT_RULES = [
  ...CONSTRUCTS.map((name) => ({ kind: "python-construct", paths: ["*.py"], forbid: [name] })),
  { kind: "python-import", paths: ["*.py"], forbid: ["pickle.*"] },
];

const GRAPH_RULES = [
  { kind: "layers", layers: [["django/contrib/*"], ["django/db/*"], ["django/utils/*"]] },
  { kind: "independence", groups: [["django/contrib/flatpages/*"], ["django/contrib/humanize/*"]] },
  { kind: "no-cycles", paths: ["django/*"] },
];

/** Each name, with the nearest pattern for ast-grep. */
export const NAMES = {
  "os.environ": "os.environ",
  "logging.getLogger": "logging.getLogger",
  "time.sleep": "time.sleep",
  "datetime.datetime.now": "datetime.now",
  "urllib.request.urlopen": "urlopen($$$)",
  "pickle.loads": "pickle.loads",
  "os.system": "os.system",
  eval: "eval($$$)",
  print: "print($$$)",
  "*.assertRaises": "$A.assertRaises",
};
export const PATTERNS = ["$Q.count() == 0", "$Q.select_related()", "len($A) == 0", "$A == None", "type($A) == $B"];
const CODE_RULES = [
  ...Object.keys(NAMES).map((name) => ({ kind: "forbid-use", paths: ["django/*"], forbid: [name] })),
  ...PATTERNS.map((pattern) => ({ kind: "code-pattern", paths: ["django/*"], language: "python", rule: { pattern } })),
];

export function writeRuleset(file, checks) {
  const rules = checks.map((check, index) => ({
    id: `rule-${index}`,
    severity: "blocking",
    sourceMode: "scaffolded-default",
    authority: { source: "The benchmark" },
    rationale: "It is measured.",
    check,
    ...(check.rule && {
      examples: { violates: [{ path: "django/a.py", content: check.rule.pattern.replaceAll("$", "") }] },
    }),
  }));
  writeFileSync(file, JSON.stringify({ version: 3, provenance: "lehre", mode: "brownfield", rules }, null, 2));
}

/** A git repository with everything committed. */
function project(name, checks, fill) {
  return kept(name, (root) => {
    mkdirSync(join(root, ".lehre"), { recursive: true });
    writeRuleset(join(root, ".lehre/ruleset.json"), checks);
    fill(root);
    run(root, "git", "init", "-q");
    run(root, "git", "add", "-A");
    run(
      root,
      "git",
      "-c",
      "user.name=Benchmark",
      "-c",
      "user.email=benchmark@example.com",
      "-c",
      "gc.auto=0",
      "commit",
      "-qm",
      "Corpus",
    );
  });
}

// 300 and 6,400 lines, give or take a few.
export const SMALL = "django/db/backends/postgresql/introspection.py";
export const LARGE = "django/db/large.py";
const PARTS = ["django/db/models/query.py", "django/db/models/sql/query.py", "django/http/multipartparser.py"];

export const django = () => project("django", EIGHT_RULES, (root) => copyDjango(join(root, "django")));

/** Django and one large file. */
export const djangoToEdit = () =>
  project("edit-large", EIGHT_RULES, (root) => {
    cpSync(join(django(), "django"), join(root, "django"), { recursive: true });
    writeFileSync(join(root, LARGE), PARTS.map((path) => readFileSync(join(django(), path), "utf8")).join("\n"));
  });

export const djangoGraph = () => project("django-graph", GRAPH_RULES, (root) => copyDjango(join(root, "django")));

export const djangoCode = () => project("django-code", CODE_RULES, (root) => copyDjango(join(root, "django")));

export const djangoCopies = (count) =>
  project(`django-${count}`, EIGHT_RULES, (root) => {
    const isSource = (path) => path.endsWith(".py") || statSync(path).isDirectory();
    for (let copy = 0; copy < count; copy++) copyDjango(join(root, `copy${copy}`), isSource);
  });

/** 200 features of ten files, in two areas. Each uses shared code, and every tenth reaches the other area through it. */
export const features = () =>
  project("features", [], (root) => {
    const write = (path, ...imports) => {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), imports.map((specifier) => `import "${specifier}";\n`).join(""));
    };
    for (let at = 0; at < 500; at++) write(`kit/k${at}.ts`, `./k${at >> 1}`, `./k${at >> 2}`);
    write("kit/leak.ts", "./k499", "../src/a1/f1/m0", "../src/a0/f0/m0");
    for (let at = 0; at < 2000; at++) {
      const [feature, file] = [Math.floor(at / 10), at % 10];
      const shared = at % 100 === 9 ? "leak" : `k${at % 500}`;
      write(`src/a${feature % 2}/f${feature}/m${file}.ts`, `./m${file >> 1}`, `../../../kit/${shared}`);
    }
  });

export const SMALL_SCRIPT = "src/ra-core/controller/usePrevNextController.ts";
export const LARGE_SCRIPT = "src/effect/Array.ts";

export const typeScriptToEdit = () =>
  project("typescript-edit", [{ kind: "js-import", paths: ["src/*"], forbid: ["left-pad"] }], (root) =>
    cpSync(join(typeScript(), "src"), join(root, "src"), { recursive: true }),
  );

export const typeScript = () =>
  project(
    "typescript",
    [
      { kind: "no-cycles", paths: ["src/*"] },
      { kind: "layers", layers: [["src/ra-core/controller/*"], ["src/ra-core/dataProvider/*"]] },
    ],
    (root) => {
      copyTypeScript(join(root, "src"));
      const forbidden = [
        { name: "cycles", severity: "error", from: {}, to: { circular: true } },
        {
          name: "layers",
          severity: "error",
          from: { path: "^src/ra-core/dataProvider/" },
          to: { path: "^src/ra-core/controller/" },
        },
      ];
      writeFileSync(
        join(root, ".dependency-cruiser.json"),
        JSON.stringify({ forbidden, options: { tsPreCompilationDeps: true } }),
      );
    },
  );
