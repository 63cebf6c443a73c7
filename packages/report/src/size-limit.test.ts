import { describe, expect, test } from "vitest";
import { sendBackText, verdictText } from "./index.ts";

const BASE = { severity: "blocking", path: "a.py", line: 1, column: 1, excerpt: null, chain: null };
const finding = (more = {}) => ({
  ...BASE,
  rule_id: "r",
  detail: "bad",
  rationale: "Why.",
  rule: "no",
  next: "Fix it.",
  ...more,
});
const many = (count, more = {}) => Array.from({ length: count }, () => finding(more));
const shownIn = (text) => text.match(/^a\.py:1:1 /gm).length;

describe.each([
  ["a denial", (findings) => verdictText({ allowed: false, findings })],
  ["a stop", (findings) => sendBackText([{ root: "/p", findings, notices: [] }])],
])("%s", (_, textOf) => {
  test.each([
    ["twenty findings at most", "bad", 20],
    ["only whole findings", "x".repeat(2000), 4],
  ])("shows %s, and counts the rest", (_, detail, shown) => {
    const text = textOf(many(50, { detail }));
    expect(text.length).toBeLessThan(9000);
    expect([shownIn(text), text.split(detail).length - 1]).toEqual([shown, shown]);
    expect(text.split("\n").at(-1)).toContain(` ${50 - shown}`);
  });

  test.each(["x", "\x01", "😀"])("cuts an oversized finding of %j, and keeps its next step", (letter) => {
    const text = textOf([finding({ detail: letter.repeat(50_000), rationale: letter.repeat(50_000) })]);
    expect(text.length).toBeLessThan(9000);
    expect(text).toMatch(/\[cut\][\s\S]*next: Fix it\.$/);
    expect(text.isWellFormed()).toBe(true);
  });

  test("cuts an oversized chain before the rationale", () => {
    const chain = Array.from({ length: 900 }, (_, at) => ({ path: `m${at}.py`, line: 1, imports: `m${at + 1}.py` }));
    const rationale = "y".repeat(6000);
    const text = textOf([finding({ chain, rationale })]);
    expect(text.length).toBeLessThan(9000);
    expect(text).toContain("… 880 more");
    expect(text).toContain(rationale);
  });
});

test("advice does not push a blocking finding out", () => {
  const text = verdictText({ allowed: false, findings: [...many(30, { severity: "advisory" }), finding()] });
  expect(text.split("\n")[2]).toBe("a.py:1:1 blocking [r]");
});

test("the projects of a session share one limit", () => {
  const text = sendBackText(["/a", "/b", "/c"].map((root) => ({ root, findings: many(15), notices: [] })));
  expect(shownIn(text)).toBe(20);
  expect(text.match(/^In .*|the other \d+/gm)).toEqual(["In /a:", "In /b:", "the other 25"]);
});
