import { expect, test } from "vitest";
import { Secrets } from "./secrets.ts";

const BODY = "Ab1".repeat(10);

test.each([
  ["see eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln.", "see [hidden]."],
  [`a -----BEGIN RSA PRIVATE KEY-----\n${BODY}\n-----END RSA PRIVATE KEY----- b`, "a [hidden] b"],
  ["postgres://app:p@ss@db/app", "postgres://app:[hidden]@db/app"],
  ["Bearer abcdefgh, Basic YTpiYw==", "Bearer [hidden], Basic [hidden]"],
  [`ghp_${BODY} sk-${BODY} $2b$10$${BODY}`, "[hidden] [hidden] [hidden]"],
  ["/reset?token=abcdef&id=7", "/reset?token=[hidden]&id=7"],
  ["xp w&d1x, p%20w%26d1, cCB3JmQx", "x[hidden]x, [hidden], [hidden]"],
])("%s is hidden", (text, shown) => {
  expect(new Secrets(["p w&d1"]).inText(text)).toBe(shown);
});

test.each(["Basic subscription", "http://shop:8000/a@b", "3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b"])(
  "%s stays",
  (text) => {
    expect(new Secrets([]).inText(text)).toBe(text);
  },
);

test("a name hides a secret, and keeps a fact about one", () => {
  const facts = {
    token_balance: -73,
    tokens: 5,
    token_type: "bearer",
    session_id: 7,
    wallet: { token: { balance: 1 } },
  };
  const secrets = {
    password: 4711,
    pin: 1,
    resetToken: 123456,
    password_hash: 9,
    tokens: ["a"],
    token: { value: "b" },
  };
  expect(new Secrets([]).inValue(facts)).toEqual(facts);
  expect(JSON.stringify(new Secrets([]).inValue(secrets))).not.toMatch(/\d|"[ab]"/);
});

test("the parts of what is sent as auth are hidden alone too", () => {
  const secrets = new Secrets([]);
  secrets.learnAuth(`Basic ${btoa("ann:her-word")}`);
  secrets.learnAuth("theme=dark; sid=first-part");
  expect(secrets.inText("her-word first-part dark")).toBe("[hidden] [hidden] dark");
});

test.each(["eyJ", "://a:", "-----BEGIN PRIVATE KEY-----", "Bearer ", "sk-", "$2b$", "token=", "token: ", "a"])(
  "a megabyte of %j, with thousands of values known, does not stall it",
  (unit) => {
    const secrets = new Secrets(Array.from({ length: 5000 }, (_, at) => `${at}${"a".repeat(200)}`));
    expect(secrets.inText(`${unit.repeat(1e6 / unit.length)} 7${"a".repeat(200)}`)).toMatch(/\[hidden\]$/);
  },
);
