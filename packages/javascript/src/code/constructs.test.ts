import { expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = (source, path = "a.ts") =>
  javascript.read({ path, content: Buffer.from(source) }, new Set(["constructs"]));
const namesIn = async (source, path) => (await read(source, path)).constructs.map(({ name }) => name).join(" ");

test.each([
  ["let a: any, b: Map<any, 1>; const any = Promise.any([])", "any any"],
  ["a as B; <B>a; a as const; <const>[]; a satisfies B; import { c as d } from 'm'", "type-assertion type-assertion"],
  ["a!.b; let c!: D; !e", "non-null-assertion"],
  ["const enum A {} class B {} (class {}); interface C {}", "enum class class interface"],
  [
    "namespace A.B {} declare module C {} declare global {} declare module 'd' { export default e }",
    "namespace namespace",
  ],
  ["export default 1", "default-export"],
  ["export { a as default }", "default-export"],
  ["export { default } from 'm'; export { default as a } from 'm'", "default-export"],
  ["export * from 'm'; export * as n from 'n'", "wildcard-export wildcard-export"],
  [
    "// a\n// @ts-nocheck\n//@ts-ignore: b\nc;\n/* @ts-ignore */\n/** d\n * @ts-ignore */",
    "ts-ignore ts-ignore ts-ignore ts-ignore",
  ],
  ["'// @ts-ignore'\n// no @ts-ignore\n// @ts-nocheck\n// @ts-expect-error\n/* @ts-ignore\n*/", ""],
  ["try {} catch {} try {} catch (e) { /* meant */ } try {} catch { a }", "empty-catch"],
])("%s", async (source, expected) => expect(await namesIn(source)).toBe(expected));

test("Flow has them too", async () =>
  expect(await namesIn("(a: B); (c: any); enum D {} interface E {}", "a.js")).toBe(
    "type-assertion type-assertion any enum interface",
  ));

test("a component's constructs have their true lines", async () => {
  const { constructs } = await read('<template>any</template>\n<script lang="ts">\nlet a: any\n</script>', "A.vue");
  expect(constructs).toEqual([{ name: "any", span: { line: 3, column: 8, endLine: 3, endColumn: 11 } }]);
});

test.each([
  "§\nlet a:\n any",
  "§\nconst a = {\n} as B",
  "§\n@a()\nexport default class\nB {\n}",
  "§\nexport enum A {\n}",
  "§\nnamespace A {\n}",
  "§\ninterface A {\n}",
  "try {\n} catch {} §",
  "§\n// @ts-ignore\na()",
  "// @ts-ignore\n§\na()",
  "§\n// @ts-nocheck\n\n// b\nimport 'a'",
  "§\n// @ts-nocheck",
  "class A { §\n§\n// @ts-ignore\nb() {}\n}",
  "§\nf({\n// @ts-ignore\na })",
])("a suppression covers %j", async (source) => {
  const { constructs, suppressions } = await read(source.replaceAll("§", "// lehre: allow rule -- why"));
  const isCovered = ({ span: { line } }) =>
    suppressions.some((each) => each.firstLine <= line && line <= each.lastLine);
  expect(new Set(constructs.map(isCovered))).toEqual(new Set([true]));
});

test("a suppression does not reach the @ts-ignore of another statement", async () => {
  const { suppressions } = await read("// @ts-ignore\na()\n// lehre: allow rule -- why\nb()\n// @ts-ignore\nc()");
  expect(suppressions).toMatchObject([{ firstLine: 4, lastLine: 4 }]);
});
