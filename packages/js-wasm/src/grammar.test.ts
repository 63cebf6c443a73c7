import { expect, test } from "vitest";
import { loadParser } from "./grammar.ts";

test("grammars that are asked for at the same moment all work", async () => {
  const [tsx, typescript] = await Promise.all([loadParser("tsx"), loadParser("typescript")]);
  expect(tsx.parse("<a />").rootNode.toString()).toContain("jsx_self_closing_element");
  expect(typescript.parse("<A>b").rootNode.toString()).toContain("type_assertion");
});
