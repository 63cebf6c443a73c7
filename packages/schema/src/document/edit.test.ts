import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutValue, withValue } from "./edit.ts";

test.each([
  ['{\n  "a": 1 // note\n}', '{\n  "a": 1, // note\n  "b": [\n    2\n  ]\n}'],
  ['{\r\n\t"a": {"x":1},\r\n}', '{\r\n\t"a": {"x":1},\r\n\t"b": [\r\n\t\t2\r\n\t],\r\n}'],
  ['{\n "b": [\n  1\n ]\n}', '{\n "b": [\n  1,\n  2\n ]\n}'],
  ["{}", '{\n  "b": [\n    2\n  ]\n}'],
])("appending to %j follows its style", (text, expected) => expect(withValue(text, ["b", -1], 2)).toBe(expected));

test("whatever the layout, an edit changes that value alone", () => {
  const lists = fc.array(fc.oneof(fc.nat(), fc.constant({ a: ["]"] })), { maxLength: 3 });
  fc.assert(
    fc.property(lists, fc.constantFrom(0, 2, "\t"), fc.nat(3), (list, indent, at) => {
      const text = JSON.stringify({ list, other: 1 }, null, indent);
      expect(JSON.parse(withValue(text, ["list", -1], "x"))).toEqual({ list: [...list, "x"], other: 1 });
      expect(JSON.parse(withValue(text, ["other"], "x"))).toEqual({ list, other: "x" });
      expect(JSON.parse(withoutValue(text, ["list", at]))).toEqual({ list: list.toSpliced(at, 1), other: 1 });
      expect(JSON.parse(withoutValue(text, ["other"]))).toEqual({ list });
    }),
    { seed: 1, numRuns: 300 },
  );
});
