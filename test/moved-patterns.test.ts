import { expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
import { rule } from "./support/rules.ts";
import { project, rulesetFile } from "./support/scratch.ts";

const RULESET = ".lehre/ruleset.json";
const text = (name) => `NAME = "${name}"\n`.repeat(5);
const python = {
  ...Object.fromEntries(["api/orders", "api/legacy", "db/pool", "kit/glue"].map((name) => [`${name}.py`, text(name)])),
  "api/__init__.py": "",
  "api/README.md": "About the API.\n",
};
const scripts = {
  "tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
  "src/ui/page.ts": "export const page = 1;\n",
  "src/db/pool.ts": "export const pool = 1;\n",
};
const ban = { kind: "python-import", paths: ["api/*"], forbid: ["db.*"] };
const layers = { kind: "layers", layers: [["api/*"], ["db/*"], ["kit/*"]] };
const scriptBan = { kind: "js-import", paths: ["src/ui/*"], forbid: ["src/db/*"] };

const fieldsOf = (check) => ({ version: 2, ...("kind" in check ? { check } : check) });
const repository = (check, files = { ...python, ...scripts }) => project(fieldsOf(check), files).commit();
const weakenings = (scratch, args = ["--since", "HEAD"]) =>
  scratch.json(["gauge", ...args]).weakenings.map(({ detail }) => detail);
const rulesetText = (check) => rulesetFile(fieldsOf(check))[RULESET];
const unit = (paths) => ({ units: [{ id: "api", paths }] });

test.each([
  [ban, ["api", "web"], { ...ban, paths: ["web/*"] }],
  [ban, ["api", "src/api"], { ...ban, paths: ["src/api/*"] }],
  [ban, ["db", "store"], { ...ban, forbid: ["store.*"] }],
  [{ ...ban, forbid: ["db.pool.connect"] }, ["db/pool.py", "db/link.py"], { ...ban, forbid: ["db.link.connect"] }],
  [{ ...ban, except: ["api/legacy.py"] }, ["api", "web"], { ...ban, paths: ["web/*"], except: ["web/legacy.py"] }],
  [{ ...ban, allow: ["db.pool"] }, ["db", "store"], { ...ban, forbid: ["store.*"], allow: ["store.pool"] }],
  [layers, ["db", "store"], { ...layers, layers: [["api/*"], ["store/*"], ["kit/*"]] }],
  [layers, ["db", "store"], { ...layers, layers: [["api/*"], ["db/*", "store/*"], ["kit/*"]] }],
  [
    { ...layers, ignore: [{ from: "db/pool.py", to: "api/*" }] },
    ["db", "store"],
    { ...layers, layers: [["api/*"], ["store/*"], ["kit/*"]], ignore: [{ from: "store/pool.py", to: "api/*" }] },
  ],
  [scriptBan, ["src/db", "src/store"], { ...scriptBan, forbid: ["src/store/*"] }],
  [unit(["api/*"]), ["api", "web"], unit(["web/*"])],
])("under %j, the move %j is a weakening until the pattern follows", (check, [from, to], followed) => {
  const scratch = repository(check);
  scratch.git("mv", from, to);
  const emptied = [expect.stringMatching(/matches nothing now, as .* has moved/)];
  expect([weakenings(scratch), weakenings(scratch, ["--staged"])]).toEqual([emptied, emptied]);
  expect(scratch.write(RULESET, rulesetText(followed)).decision).toBe("none");
  expect(weakenings(scratch.put({ [RULESET]: rulesetText(followed) }))).toEqual([]);
});

test.each([
  ["another folder", ban, { ...ban, paths: ["kit/*"] }],
  ["today's files alone", ban, { ...ban, paths: ["web/orders.py", "web/legacy.py", "web/__init__.py"] }],
  ["a narrower pattern", ban, { ...ban, paths: ["web/*.py"] }],
  ["a wider exemption", { ...ban, except: ["api/legacy.py"] }, { ...ban, paths: ["web/*"], except: ["web/l*.py"] }],
  ["another layer", layers, { ...layers, layers: [["api/*"], ["db/*", "web/*"], ["kit/*"]] }],
  ["a layer that takes other layers' files", layers, { ...layers, layers: [["*"], ["db/*"], ["kit/*"]] }],
])("a move does not pay for %s", (_name, check, next) => {
  const scratch = repository(check);
  scratch.git("mv", "api", "web");
  expect(scratch.write(RULESET, rulesetText(next)).decision).toBe("deny");
  expect(weakenings(scratch.put({ [RULESET]: rulesetText(next) }))).not.toEqual([]);
});

test.each([
  ["deleting the code, beside a new empty file", ban, { api: null, "jobs/__init__.py": "" }],
  ["moving some of the files", ban, { "api/orders.py": null, "kit/orders.py": python["api/orders.py"] }],
  ["a move that keeps the module's name", ban, { db: null, "src/db/pool.py": python["db/pool.py"] }],
  [
    "a move under a sibling pattern",
    { ...ban, forbid: ["db.*", "kit.*"] },
    { db: null, "kit/pool.py": text("db/pool") },
  ],
  [
    "a move under an advisory rule",
    { rules: [rule(ban, { severity: "advisory" })] },
    { db: null, "x/pool.py": text("db/pool") },
  ],
  [
    "a move out of a forbidden path",
    { kind: "forbid-path", paths: ["db/*"] },
    { db: null, "x/pool.py": text("db/pool") },
  ],
])("%s is no weakening", (_name, check, files) => {
  expect(weakenings(repository(check).put(files))).toEqual([]);
});

test("a file that is no source does not keep a pattern alive", () => {
  const moved = {
    "api/orders.py": null,
    "api/legacy.py": null,
    "api/__init__.py": null,
    "web/orders.py": text("api/orders"),
  };
  expect(weakenings(repository(ban).put(moved))).toEqual([expect.stringContaining('"api/*" of paths')]);
});

test("a ban on an alias or on a package of the workspace follows its name", () => {
  const renamed = {
    "src/db": null,
    "src/store/pool.ts": scripts["src/db/pool.ts"],
  };
  const aliased = repository({ ...scriptBan, forbid: ["@/db/*", "react"] }).put(renamed);
  expect(weakenings(aliased)).toEqual([expect.stringContaining('"@/db/*" of forbid')]);
  expect(aliased.write(RULESET, rulesetText({ ...scriptBan, forbid: ["@/store/*", "react"] })).decision).toBe("none");

  const named = (name) => ({ ...scripts, "src/db/package.json": JSON.stringify({ name }) });
  expect(
    weakenings(repository({ ...scriptBan, forbid: ["@shop/db"] }, named("@shop/db")).put(named("@shop/store"))),
  ).toEqual([expect.stringContaining("has another name")]);
});

test("nor does an empty file", () => {
  const scratch = repository(ban).put({
    "api/orders.py": null,
    "api/legacy.py": null,
    "web/orders.py": text("api/orders"),
  });
  expect(weakenings(scratch)).toEqual([expect.stringContaining('"api/*" of paths')]);
  expect(scratch.write(RULESET, rulesetText({ ...ban, paths: ["web/*"] })).decision).toBe("none");
});

test.each([[[]], [["baseline"]]])("an old finding stays old when both its ends move, after %j", (command) => {
  const bad = (name) => `import ${name}.pool\n${text("api/orders")}`;
  const scratch = repository(ban, { ...python, "api/orders.py": bad("db") });
  if (command.length > 0) scratch.run(command);
  scratch.commit().git("mv", "api", "web");
  scratch.git("mv", "db", "store");
  scratch.put({
    "web/orders.py": bad("store"),
    [RULESET]: rulesetText({ ...ban, paths: ["web/*"], forbid: ["store.*"] }),
  });
  scratch.run(["baseline", "--prune"]);
  expect(scratch.json(["gauge", "--since", "HEAD"])).toMatchObject({ violations: [], weakenings: [] });
  expect(send(scratch, "claude", HOSTS.claude.stop("one", false))).toEqual({});
  expect(scratch.put({ "web/orders.py": bad("store").repeat(2) }).json(["gauge", "--since", "HEAD"]).passed).toBe(
    false,
  );
});

test("the pattern may follow after the move is committed, and the user hears of it until then", () => {
  const scratch = repository(ban);
  send(scratch, "claude", HOSTS.claude.start("one"));
  scratch.git("mv", "api", "web");
  scratch.commit().commit();
  expect(send(scratch, "claude", HOSTS.claude.stop("one", false)).notice).toContain('"api/*" of paths matches nothing');
  const followed = rulesetText({ ...ban, paths: ["web/*"] });
  expect(scratch.write(RULESET, followed).decision).toBe("none");
  expect(weakenings(scratch.put({ [RULESET]: followed }))).toEqual([]);
  expect(send(scratch, "claude", HOSTS.claude.stop("one", false))).toEqual({});
});
