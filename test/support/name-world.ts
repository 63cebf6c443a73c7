// Files that pass names and classes on to each other, under the rules about code.
import fc from "fast-check";

const one = fc.constantFrom;
const lines = (line, maxLength = 3) => fc.array(line, { maxLength }).map((all) => all.join("\n"));
const filled = (forms, modules, names) =>
  fc
    .tuple(one(...forms), one(...modules), one(...names), one(...names))
    .map(([form, module, first, second]) =>
      form.replaceAll("MOD", module).replaceAll("ONE", first).replaceAll("TWO", second),
    );

const python = lines(
  filled(
    [
      "from MOD import ONE",
      "from MOD import ONE as TWO",
      "from MOD import ONE as TWO",
      "from MOD import *",
      "import MOD as ONE",
      "ONE()",
      "ONE.TWO()",
      "from MOD import ONE; ONE()",
      "from MOD import ONE\nclass TWO(ONE): pass",
      "class ONE(TWO): pass",
      "class ONE(KeyError):\n    def run(self): pass",
      "def ONE(): pass",
      "a = 1  # noqa",
    ],
    ["lib", "kit", "kit", "kit.core", "app.b"],
    ["send", "post", "core"],
  ),
  4,
);
// A name may be declared only once in a module.
const script = fc
  .uniqueArray(
    fc.tuple(
      one("send", "post", "Base"),
      one(
        'export { TWO as ONE } from "MOD";',
        'export { ONE } from "MOD";',
        'export * from "MOD";',
        'export * as ONE from "MOD";',
        'import { TWO as _ONE } from "MOD"; export { _ONE as default };',
        'import _ONE from "MOD"; _ONE();',
        'import { ONE } from "MOD"; ONE();',
        'import * as ONE from "MOD"; ONE.TWO();',
        'import { TWO as _ONE } from "MOD"; export class ONE extends _ONE {}',
        "export class ONE extends Error { run() {} }",
        "export const ONE: any = TWO();",
      ),
      one("lib", "../kit", "../kit", "../kit/core", "../app/b"),
      one("send", "post", "Base"),
    ),
    { comparator: ([a, first], [b, second]) => a === b || [first, second].every((form) => form.includes("default")) },
  )
  .map((all) =>
    all
      .map(([name, form, module, other]) =>
        form.replaceAll("ONE", name).replaceAll("TWO", other).replace("MOD", module),
      )
      .join("\n"),
  );

// Most of what the rules cover takes its names from the kit, so that a write there matters.
const taking = (forms) => filled(forms, ["kit"], ["send", "post"]);
const pythonUser = fc
  .tuple(
    taking(["from MOD import ONE\nONE()\nclass A(ONE): pass\n", "from MOD import *\nONE()\nclass A(TWO): pass\n"]),
    python,
  )
  .map((parts) => parts.join(""));
const scriptUser = fc
  .tuple(taking(['import * as kit from "../MOD"; kit.ONE(); class A extends kit.TWO {}\n']), script)
  .map((parts) => parts.join(""));

const FILES = {
  "app/a.py": pythonUser,
  "app/a.ts": scriptUser,
  ...Object.fromEntries(["app/b.py", "kit/__init__.py", "kit/core.py"].map((path) => [path, python])),
  ...Object.fromEntries(["app/b.ts", "kit/index.ts", "kit/core.ts"].map((path) => [path, script])),
  "app/notes.txt": one("", "# noqa", "Copyright", "Copyright # noqa"),
};

export const fields = { version: 3 };
export const runs = 1500;
export const tree = fc.record(FILES);
export const writes = fc
  .array(
    fc.oneof(
      ...Object.entries(FILES).map(([path, content]) => ({
        weight: path.startsWith("app/") && !path.endsWith(".txt") ? 1 : 3,
        arbitrary: fc.tuple(one(path), fc.option(content, { freq: 8 })),
      })),
    ),
    { minLength: 1, maxLength: 2 },
  )
  .map(Object.fromEntries);

const paths = one(["app/*"]);
export const use = fc.record({
  kind: one("forbid-use"),
  paths,
  forbid: one(
    ["lib.send", "lib#send"],
    ["lib", "lib#post"],
    ["kit.core.send", "kit/core.ts#send"],
    ["kit.core", "kit/core.ts#*"],
    ["send"],
    ["*.post"],
  ),
  allow: one([], [], ["kit.post", "kit/index.ts#post"]),
});
const definition = fc.record({
  kind: one("definition"),
  paths,
  select: one(
    { type: "class" },
    { type: "class", extends: ["Exception", "Error"] },
    { type: "method", extends: ["Exception", "Error"] },
  ),
  require: one({ in: ["errors.*"] }, { member: ["run"] }, { extends: ["lib.send", "lib#send"] }),
});
export const check = fc.oneof(
  { weight: 3, arbitrary: use },
  { weight: 3, arbitrary: definition },
  { weight: 2, arbitrary: one({ kind: "text", paths: ["app/*"], forbid: ["# noqa"], require: ["Copyright"] }) },
  one(
    { kind: "js-construct", paths: ["app/*"], forbid: ["any", "wildcard-export"] },
    { kind: "code-pattern", paths: ["app/*"], language: "python", rule: { pattern: "send()" } },
    { kind: "code-pattern", paths: ["app/*"], language: "js", rule: { pattern: "$A.post()" } },
  ),
);
