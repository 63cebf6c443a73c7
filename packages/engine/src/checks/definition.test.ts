import { expect, test } from "vitest";
import { loaded, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
import { checkWeakenings } from "./table.ts";

const definition = (select, require) => ({ kind: "definition", paths: ["app/*"], select, require });
const FILES = {
  "kit/__init__.py": "from .base import Base as Root\n",
  "kit/base.py": "class Base(KeyError):\n    def run(self): pass\n    class Inner:\n        size = 1\n",
  "kit/index.ts": 'export { default as Root } from "./base";',
  "kit/base.ts": "export default class Base extends TypeError { run() {} }",
};
const CLASS = { type: "class" };

test.each([
  [
    "a.py",
    { ...CLASS, extends: ["LookupError"] },
    { in: ["errors.py"] },
    "import kit\nclass A(kit.Root): pass",
    "the class `A` must be in errors.py",
  ],
  ["a.py", { ...CLASS, extends: ["OSError"] }, { in: ["errors.py"] }, "import kit\nclass A(kit.Root): pass", undefined],
  [
    "a.py",
    CLASS,
    { member: ["run", "stop"], name: ["B"] },
    "import kit\nclass A(kit.Root): pass",
    "the class `A` must be called B, and have stop",
  ],
  ["a.py", CLASS, { member: ["size"] }, "import kit\nclass A(kit.Root.Inner): pass", undefined],
  [
    "a.py",
    CLASS,
    { extends: ["kit.base.Base"] },
    "from kit import Root\nclass A(Root): pass\nclass B(A): pass",
    undefined,
  ],
  ["a.py", CLASS, { extends: ["x.Y"] }, "class A(A): pass", "the class `A` must extend x.Y"],
  [
    "a.py",
    { type: "method", extends: ["kit.Root"] },
    { decorator: ["typing.override"] },
    "import kit\nclass A(kit.Root):\n    def run(s): pass\nclass B:\n    def run(s): pass",
    "the method `A.run` must be decorated with typing.override",
  ],
  [
    "a.ts",
    { ...CLASS, extends: ["Error"] },
    { name: ["*Error"], member: ["run"] },
    'import { Root } from "../kit";\nclass A extends Root {}',
    "the class `A` must be called *Error",
  ],
  ["a.ts", CLASS, { extends: ["lib#Port"] }, 'import type { Port } from "lib";\nclass A implements Port {}', undefined],
])("%s: %j must %j", async (name, select, require, content, detail) => {
  const { violations } = await sweepOf(
    { version: 3, check: definition(select, require) },
    { ...FILES, [`app/${name}`]: content },
  );
  expect(violations.map((each) => each.detail)).toEqual(detail ? [detail] : []);
});

test("a write to a base class is denied for what it does to a class elsewhere", async () => {
  const files = { ...FILES, "app/a.py": "import kit\nclass A(kit.Root): pass" };
  const fields = { version: 3, check: definition(CLASS, { member: ["run"] }) };
  const { findings } = await verdictOn(fields, files, { "kit/base.py": "class Base: pass" });
  expect(findings).toMatchObject([{ path: "app/a.py", line: 2, next: "Give it the member run." }]);
});

test("an ancestor that cannot be followed leaves the class not evaluated, unless it passes anyway", async () => {
  const files = { "app/a.ts": 'import { B } from "@/b";\nclass A extends B {}\nclass AError extends B {}' };
  const report = await sweepOf(
    { version: 3, check: definition({ ...CLASS, extends: ["Error"] }, { name: ["*Error"] }) },
    files,
  );
  expect(report).toMatchObject({ violations: [], unevaluated_files: [{ line: 2 }] });
});

test.each([
  [{ select: CLASS }, []],
  [{ select: { ...CLASS, name: ["A*", "B*"] } }, []],
  [{ select: { ...CLASS, name: ["A*"], decorator: ["d"] } }, ["gains select.decorator"]],
  [{ require: { in: ["a"], member: ["m", "n"], name: ["x"] } }, []],
  [{ require: { in: ["a", "b", "c"], member: ["m"] } }, ['gains "c" in require.in']],
  [{ require: { in: ["a"] } }, ["loses require.member"]],
])("the edit %j", (edit, expected) => {
  const old = definition({ ...CLASS, name: ["A*"] }, { in: ["a", "b"], member: ["m"] });
  const [was, is] = [old, { ...old, ...edit }].map((check) => loaded({ version: 3, check }).value.rules[0].check);
  expect(checkWeakenings("definition", was, is).map(({ message }) => message)).toEqual(expected);
});
