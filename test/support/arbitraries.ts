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
// Each makes its folder a source root, the last one inside another.
const MANIFESTS = ["lib/pyproject.toml", "src/a/setup.cfg", "src/b/setup.py", "src/b/y/pyproject.toml"];
const manifests = fc.dictionary(fc.constantFrom(...MANIFESTS), fc.constant(""), { maxKeys: 2 });
export const tree = fc
  .tuple(fc.dictionary(path, source, { minKeys: 2 }), manifests)
  .map(([files, more]) => ({ ...files, ...more }));
export const writes = fc.oneof(
  { weight: 3, arbitrary: fc.dictionary(path, fc.option(source, { freq: 4 }), { minKeys: 1, maxKeys: 2 }) },
  { weight: 1, arbitrary: fc.dictionary(fc.constantFrom(...MANIFESTS), fc.constantFrom("", null), { minKeys: 1 }) },
);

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

export const rulesOf = (checks) =>
  fc
    .array(fc.tuple(checks, fc.constantFrom("blocking", "blocking", "advisory")), { minLength: 1, maxLength: 3 })
    .map((all) => all.map(([each, severity], index) => rule(each, { id: `${severity}-${index}`, severity })));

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
