import fc from "fast-check";
import { rule } from "./rules.ts";

// A small world, so that files, imports and patterns meet often.
const PATHS = [
  "src/a/__init__.py",
  "src/a/x.py",
  "src/a/y.py",
  "src/b/x.py",
  "src/b/y/z.py",
  "src/b.py",
  "a/x.py",
  "lib/b/w.py",
  "lib/a/z.py",
  "lib/b/x.py",
  "main.py",
];
const MODULES = ["a", "b", "src.a", "src.b", "a.x", "b.x", "b.y", "src.b.y", "src.a.y", "b.w", "os", "x", "y.z", "z"];

const some = (values, maxLength = 2) => fc.uniqueArray(fc.constantFrom(...values), { minLength: 1, maxLength });
const pathPatterns = some(["*.py", "src/a/*", "src/b/*", "src/*", "main.py", "x.py"]);
const modulePatterns = some([...MODULES, ...MODULES.map((name) => `${name}.*`), "lib.*"]);

const statement = fc.oneof(
  fc.constantFrom(...MODULES).map((name) => `import ${name}`),
  fc
    .tuple(fc.constantFrom(...MODULES, ".", "..", "..b", ".x"), some([..."abxyw"]))
    .map(([from, names]) => `from ${from} import ${names}`),
  fc.constantFrom("print(1)", "assert x", "x = 1", ""),
);

export const source = fc.array(statement, { maxLength: 3 }).map((lines) => lines.join("\n"));
export const path = fc.constantFrom(...PATHS);

const EXTEND = "__path__ = extend_path(__path__, __name__)\n";
const oneOf = (...texts) => fc.constantFrom(...texts);
/** Files that say what names mean. The build files make roots, some inside others. */
const MANIFESTS = {
  "pyproject.toml": oneOf(
    "",
    '[tool.setuptools.packages.find]\nwhere = ["lib"]',
    '[tool.setuptools.package-dir]\nz = "lib/b"',
    '[tool.pytest.ini_options]\npythonpath = ["src/b"]',
    '[project]\ndependencies = ["b"]',
  ),
  "requirements.txt": oneOf("", "a", "b", "a-extra\nb-extra"),
  "lib/requirements.txt": oneOf("", "b"),
  "lib/pyproject.toml": oneOf(""),
  "src/a/setup.cfg": oneOf("", "[options]\ninstall_requires = b"),
  "src/b/setup.py": oneOf("", "x = 1", "import setuptools"),
  "src/b/y/pyproject.toml": oneOf(""),
  "src/__init__.py": oneOf(""),
  "src/a/__init__.py": oneOf("", EXTEND),
  "lib/a/__init__.py": oneOf("", EXTEND),
};
const manifests = (contentOf, limits) =>
  fc
    .array(
      fc.oneof(...Object.entries(MANIFESTS).map(([name, content]) => fc.tuple(fc.constant(name), contentOf(content)))),
      limits,
    )
    .map(Object.fromEntries);
export const tree = fc
  .tuple(
    fc.dictionary(path, source, { minKeys: 2 }),
    manifests((content) => content, { maxLength: 4 }),
  )
  .map(([files, more]) => ({ ...files, ...more }));
export const writes = fc.oneof(
  { weight: 3, arbitrary: fc.dictionary(path, fc.option(source, { freq: 4 }), { minKeys: 1, maxKeys: 2 }) },
  { weight: 2, arbitrary: manifests((content) => fc.option(content, { freq: 3 }), { minLength: 1, maxLength: 3 }) },
);

/** A package in two roots, where one edit of an `__init__.py` or of a list of requirements decides what is reached. */
const inits = fc.tuple(oneOf("", EXTEND), source).map((parts) => parts.join(""));
const spreadFiles = {
  "src/a/__init__.py": inits,
  "lib/a/__init__.py": inits,
  "requirements.txt": MANIFESTS["requirements.txt"],
};
const importsOfSpread = some(["import a.z", "from a import z", "from . import z", "import b.w", "import a.x"], 3);
export const spread = {
  check: fc.oneof(
    fc.record({ kind: oneOf("python-import"), paths: oneOf(["src/*"]), forbid: some(["lib.a.*", "lib.b.*", "a.z"]) }),
    fc.record({ kind: oneOf("layers"), layers: oneOf([["lib/*"], ["src/*"]]), indirect: fc.boolean() }),
    fc.record({ kind: oneOf("no-cycles"), paths: oneOf(["*"]) }),
  ),
  tree: fc.record({
    ...spreadFiles,
    "lib/pyproject.toml": oneOf(""),
    "lib/a/z.py": source,
    "lib/b/w.py": source,
    "src/a/x.py": importsOfSpread.map((lines) => lines.join("\n")),
  }),
  writes: fc.oneof(...Object.entries(spreadFiles).map(([name, content]) => fc.record({ [name]: content }))),
};

const importCheck = fc.record({
  kind: fc.constant("python-import"),
  paths: pathPatterns,
  forbid: modulePatterns,
  allow: fc.oneof(fc.constant([]), modulePatterns),
});

export const check = fc.oneof(
  { weight: 4, arbitrary: importCheck },
  {
    weight: 1,
    arbitrary: fc.record({
      kind: fc.constant("python-construct"),
      paths: pathPatterns,
      forbid: some(["print-call", "assert-statement"]),
    }),
  },
);

const edgeOptions = {
  ignore: fc.array(fc.record({ from: fc.constantFrom("x.py", "src/*"), to: fc.constantFrom("src/b/*", "os") }), {
    maxLength: 1,
  }),
};
const lists = fc.array(some(["src/a/*", "src/b/*", "main.py", "lib/*"], 1), { minLength: 2, maxLength: 3 });

export const graphCheck = fc.oneof(
  fc.record({ kind: fc.constant("layers"), layers: lists, indirect: fc.boolean(), ...edgeOptions }),
  fc.record({ kind: fc.constant("independence"), groups: lists, ...edgeOptions }),
  fc.record({
    kind: fc.constant("no-cycles"),
    paths: pathPatterns,
    between: fc.constantFrom("files", "folders", "siblings"),
    ...edgeOptions,
  }),
  fc
    .tuple(importCheck, fc.boolean(), fc.record(edgeOptions))
    .map(([each, indirect, options]) => ({ ...each, indirect, ...options })),
);

const AN_EXAMPLE = { examples: { violates: [{ path: "example" }] } };
export const rulesOf = (checks) =>
  fc
    .array(fc.tuple(checks, fc.constantFrom("blocking", "blocking", "advisory")), { minLength: 1, maxLength: 3 })
    .map((all) =>
      all.map(([each, severity], index) =>
        rule(each, { id: `${severity}-${index}`, severity, ...(each.kind === "code-pattern" && AN_EXAMPLE) }),
      ),
    );

/** How often each blocking rule, file and subject occurs in a report. The links of a knot name their own files. */
export function countsOf({ violations, unevaluated_files }) {
  const counts = new Map();
  for (const { path, rule_ids, reason } of unevaluated_files) {
    const [unplaced = ""] = /cannot tell what `.*?`/.exec(reason) ?? [];
    const blocking = rule_ids.filter((id) => id.startsWith("blocking"));
    for (const key of blocking.map((id) => `${id} ${path} ${unplaced}`)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  for (const { rule_id, path: file, subjects } of violations.filter(({ severity }) => severity === "blocking")) {
    for (const key of subjects.map((subject) => `${rule_id} ${subject.includes(" -> ") ? "" : file} ${subject}`))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

export function showsMore(after, before) {
  const old = countsOf(before);
  return [...countsOf(after)].some(([key, count]) => count > (old.get(key) ?? 0));
}
