import { expect, test } from "vitest";
import { loaded, memoryTree } from "../../../../test/support/memory.ts";
import { noStore, rule, shop, VIEW } from "../../../../test/support/rules.ts";
import { rulesetWarnings } from "./warnings.ts";

const files = { ...shop, [VIEW]: "import requests.adapters\n", "src/utils/x.py": "", ".env": "", "docs/a.md": "" };
const warningsOf = async (fields) =>
  (await rulesetWarnings(loaded(fields).value, memoryTree(files))).map(({ message }) => message);
const ban = (pattern) => ({ check: { kind: "forbid-path", paths: [pattern] } });
const covering = (pattern) => ({ check: { ...noStore, paths: [pattern] } });
const forbidding = (...forbid) => ({ check: { ...noStore, forbid } });
const citing = (place) => ({ rules: [rule(noStore, { evidence: [place] })] });

test.each([
  [ban("utils/*"), 'does not match src/utils/x.py; "*/utils/*" would'],
  [ban("**/.env"), 'does not match .env; ".env" would'],
  [ban("*.{pem,key}"), "has braces"],
  [ban("secrets/"), 'write "secrets/*"'],
  [covering("src/web"), '"src/web/*" would'],
  [covering("src\\web\\*"), '"src/web/*" would'],
  [covering("src/wbe/*"), '"src/web/*" would'],
  [covering("docs/*"), "matches no Python file"],
  [forbidding("src.stroe.*"), 'first-party package src; did you mean "src.store.*"?'],
  [forbidding("requests"), 'requests.adapters, imported at src/web/view.py:1; "requests.*" would'],
  [forbidding("src/store/*"), 'write "src.store.*"'],
  [{ version: 3, exclude: ["dist/*"], check: { kind: "generated", paths: ["dist/*"] } }, "does not guard dist/*"],
  [{ version: 3, exclude: ["x.py"], check: { kind: "frozen", paths: ["src/*"] } }, "does not guard src/utils/x.py"],
  [citing("src/nowhere.py:3"), "no such file"],
  [citing({ file: VIEW, line: 2 }), "the file has 1 line"],
  [{ ...citing(`${VIEW}:1`), mode: "greenfield" }, "greenfield"],
  [
    {
      units: [
        { id: "a", paths: ["src/*"] },
        { id: "b", paths: ["src/web/*"] },
      ],
    },
    "overlaps unit a",
  ],
])("case %# warns", async (fields, expected) => {
  expect(await warningsOf(fields)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  ban("helpers.py"),
  forbidding("requests", "requests.*", "sqlalchemy.*", "store.rows"),
  citing(`${VIEW}:1`),
  { check: { ...noStore, paths: ["src/later/*"], forbid: ["src.unwritten.*"] }, mode: "greenfield" },
])("case %# is sound", async (fields) => {
  expect(await warningsOf(fields)).toEqual([]);
});
