import { expect, test } from "vitest";
import { sweepOf } from "../../../../test/support/memory.ts";

test.each([
  [
    "src/{name}.route.ts",
    "tests/{name}.test.ts",
    "src/a.route.ts src/b.route.ts tests/a.test.ts",
    ["src/b.route.ts: tests/b.test.ts is missing"],
  ],
  ["f/{name}/*", "f/{name}/index.ts", "f/a/x.ts f/a/y.ts f/b/index.ts", ["f/a/x.ts: f/a/index.ts is missing"]],
  ["f/{name}/{file}.ts", "f/{name}/README.md", "f/a/x.ts f/a/y.ts", ["f/a/x.ts: f/a/README.md is missing"]],
  [
    "src/{name}.py",
    "tests/*test_{name}.py",
    "src/a.py src/b.py tests/unit/test_a.py",
    ["src/b.py: no file matches tests/*test_b.py"],
  ],
  ["src/{name}.py", "tests/*{name}.py", "src/a.py tests/test_a.py", []],
  [
    "ui/{name}/{name}.tsx",
    "ui/{name}/{name}.css",
    "ui/A/A.tsx ui/A/part.tsx ui/[b]/[b].tsx ui/[b]/[b].css",
    ["ui/A/A.tsx: ui/A/A.css is missing"],
  ],
  ["*.py", "src/py.typed", "src/a.py src/b.py", ["src/a.py: src/py.typed is missing"]],
])("%s requires %s", async (pattern, required, paths, expected) => {
  const files = Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
  const { violations } = await sweepOf(
    { version: 3, check: { kind: "require-file", paths: [pattern], requires: [required] } },
    files,
  );
  expect(violations.map(({ path, detail }) => `${path}: ${detail}`)).toEqual(expected);
});
