import Ajv from "ajv";
import { expect, test } from "vitest";
import { noStore, rule, ruleset } from "../../../test/support/rules.ts";
import { rulesetJsonSchema } from "./json-schema.ts";
import { loadRuleset } from "./load.ts";

test("ruleset.schema.json is current; `vitest run -u` writes it", async () => {
  await expect(`${JSON.stringify(rulesetJsonSchema(), null, 2)}\n`).toMatchFileSnapshot("../ruleset.schema.json");
});

test.each([
  [true, { check: noStore, $schema: "x", _note: 1 }],
  [true, { rules: [rule(noStore, { evidence: ["a.py:1"], enforcement: "hook" })] }],
  [false, { check: { ...noStore, alow: [] } }],
  [false, { check: { ...noStore, paths: [] } }],
  [false, { rules: [rule(noStore, { id: "Not_Kebab" })] }],
])("an editor and the loader agree: %s for %j", (isValid, fields) => {
  expect(new Ajv().validate(rulesetJsonSchema(), ruleset(fields))).toBe(isValid);
  expect(loadRuleset(JSON.stringify(ruleset(fields))).status === "loaded").toBe(isValid);
});
