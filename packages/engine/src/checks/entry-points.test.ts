import { expect, test } from "vitest";
import { breaches, sweepOf } from "../../../../test/support/memory.ts";

const check = { kind: "entry-points", each: "f/{name}/*", entries: ["f/{name}/index.[jt]s", "f/{name}/__init__.py"] };
const FILES = {
  "f/cart/index.ts": 'import "./sum";',
  "f/cart/sum.ts": "",
  "f/cart/ui/index.ts": "",
  "f/old/index.js": "",
  "f/old/index.d.ts": "",
  "f/mail/__init__.py": "",
  "f/mail/send.py": "",
};

test.each([
  ["app.ts", 'import "./f/cart";', []],
  ["app.ts", 'import "./f/old";', []],
  ["app.ts", 'import "./f/unwritten";', []],
  ["app.ts", 'import "./f/cart/sum";', ["f/cart/sum"]],
  ["app.ts", 'import "./f/cart/ui";', ["f/cart/ui"]],
  ["app.ts", 'import "./f/unwritten/sum";', ["f/unwritten/sum"]],
  ["f/pay/a.ts", 'import "../cart/sum";', ["f/cart/sum"]],
  ["f/cart/ui/row.ts", 'import "../sum";', []],
  ["app.py", "from f.mail import Letter", []],
  ["app.py", "from f.mail import Letter, send", ["f.mail.send"]],
  ["f/mail/queue.py", "from . import send", []],
])("%s with `%s`", async (path, content, subjects) => {
  expect(await breaches(check, { ...FILES, [path]: content }, { version: 3 })).toEqual(
    subjects.map((each) => `${path}:1 ${each}`),
  );
});

test("a Python entry point may be imported before its package is written", async () => {
  const files = { ...FILES, "f/__init__.py": "", "app.py": "from f.pay import api\nfrom f.pay import rows" };
  expect(await breaches({ ...check, entries: ["f/{name}/api.py"] }, files, { version: 3 })).toEqual(["app.py:2 f.pay"]);
});

test("a finding names the entry point of that group", async () => {
  const own = { ...check, entries: ["f/{name}/index.ts"] };
  const { violations } = await sweepOf({ version: 3, check: own }, { ...FILES, "app.ts": 'import "./f/cart/sum";' });
  expect(violations).toMatchObject([
    {
      detail: "`f/cart/sum.ts` may be imported only from inside f/cart/*",
      next: expect.stringMatching(/^Import f\/cart\/index.ts instead/),
    },
  ]);
});

test("without a capture there is one group", async () => {
  const files = { ...FILES, "f/pay/a.ts": 'import "../cart/sum";', "app.ts": 'import "./f/cart";' };
  const whole = { kind: "entry-points", each: "f/*", entries: ["f/index.ts"] };
  expect(await breaches(whole, files, { version: 3 })).toEqual(["app.ts:1 f/cart"]);
});

test("a sweep says when no file is in a group", async () => {
  expect((await sweepOf({ version: 3, check }, { "app.ts": "" })).rules_without_files).toEqual(["the-rule"]);
});
