// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = (source, path = "a.tsx") => javascript.read({ path, content: Buffer.from(source) }, new Set(["imports"]));

test.each([
  ["[", "]"],
  ["(", ")"],
  ["f({a:", "})"],
  ['[")",', "]"],
  ["`${", "}`"],
  ["<a>", "</a>", '{require("a")}'],
  ["<a>b, c\n", "</a>", '{require("a")}'],
  ["<a b={<c>{", "}</c>}/>"],
  ["()=>{ // lehre: allow r\n", "}"],
  ["a=>", ""],
  ["a=", ""],
  ["a?b:", ""],
  ["a**", ""],
  ["!", ""],
  ["new ", ""],
  ["typeof\n", ""],
  ["a:", ""],
  ["if(a)", ""],
  ["if(a)b;else ", ""],
  ["if(a){}\nelse ", ""],
  ["do ", ";while(a)"],
  ["", "+a"],
  ["", "\n.a"],
  ["", "()"],
  ["", "``"],
  ["", "|a"],
  ["", " as A"],
  ["", "!"],
])("%j and %j are read up to the limit, and refused beyond it", async (opener, closer, core = 'require("a")') => {
  const at = (depth) => read(`${opener.repeat(depth)}${core}${closer.repeat(depth)}`);
  expect((await at(100_000)).reason).toContain("deeper than the limit");
  expect((await at(100)).imports).toHaveLength(1);
  for (let depth = 200; depth < 20_000; depth *= 2) {
    const facts = await at(depth);
    expect(facts.imports?.length === 1 || facts.reason.includes("deeper than the limit")).toBe(true);
  }
});

test.each([
  ["statements", "", "a.b = c < d;", ""],
  ["statements without semicolons", "", "const a = b<C>(d)\n", ""],
  ["branches", "", "if (a) { b }\n", ""],
  ["items", "a = [", "-1.5,", "]"],
  ["elements", "<a>", '<b c="d" /><e>it\'s {f}</e>\n', "</a>"],
  ["members of a union", "export type A =", '| "a"\n', ""],
  ["brackets in literals and comments", "", '"(", `(${a}[`, /[(]\\(/; /* ( */ // (\n', ""],
])("a long list of %s is not deep", async (_, start, item, end) =>
  expect((await read(start + item.repeat(12_000) + end)).reason).toBeUndefined(),
);

test("Flow that is too deep for its parser does not spoil the next file", async () => {
  const flow = 'import typeof A from "a";';
  for (const deep of [`${"[".repeat(900)}${"]".repeat(900)}`, `a${"+a".repeat(9000)}`]) {
    expect((await read(flow + deep, "a.js")).status).not.toBe("unreadable");
    expect((await read(flow, "a.js")).imports).toHaveLength(1);
  }
});
