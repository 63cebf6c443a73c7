// The hook and a plain sweep accept the moves that a comparison accepts.
import { expect, test } from "vitest";
import { project, rulesetFile } from "./support/scratch.ts";

const layers = { kind: "layers", layers: [["app/web/*"], ["app/db/*"]] };
const BODY = "rows = 1\n".repeat(30);
const OLD = `import app.web.page\n${BODY}`;
const repository = (check = layers, files = {}) =>
  project({ version: 3, check }, { "app/web/page.py": `page = 1\n`, "app/db/rows.py": OLD, ...files }).commit();
const baselined = (...args) => {
  const scratch = repository(...args);
  scratch.run(["baseline"]);
  return scratch.commit();
};

test.each([
  ["the importer", "app/db/rows.py", "app/db/table.py", {}],
  ["what it imports", "app/web/page.py", "app/web/view.py", { "app/db/rows.py": OLD.replace("page", "view") }],
])("a baseline's entry follows %s, also once that is committed", (_name, from, to, edits) => {
  const scratch = baselined();
  scratch.git("mv", from, to);
  for (const [path, content] of Object.entries(edits)) expect(scratch.write(path, content).decision).toBe("none");
  expect(scratch.put(edits).json(["gauge"])).toMatchObject({ passed: true, baseline: { known: 1, fixed: 0 } });
  expect(scratch.commit().run(["gauge", "app/db"]).status).toBe(0);
});

test("an entry does not serve a copy, and the denial of one suggests git mv", () => {
  const scratch = baselined();
  expect(scratch.write("app/db/table.py", OLD).reason).toMatch(/If you are moving app\/db\/rows.py here, use `git mv`/);
  expect(scratch.write("app/db/other.py", "import app.web.page\n").reason).not.toMatch(/git mv/);
  expect(scratch.put({ "app/db/table.py": OLD }).run(["gauge"]).status).toBe(1);
});

test("a move by a deletion and a write brings its old findings, and no more", () => {
  const scratch = repository().put({ "app/db/rows.py": null });
  expect(scratch.write("app/db/table.py", OLD).decision).toBe("none");
  expect(scratch.write("app/db/table.py", `${OLD}import app.web.page\n`).decision).toBe("deny");
  expect(scratch.write("app/db/other.py", "import app.web.page\n").decision).toBe("deny");
});

test("an old cycle may be closed again after one of its files has moved", () => {
  const files = {
    "app/a.py": "import app.b\n",
    "app/b.py": `import app.c\n${BODY}`,
    "app/c.py": "import app.a\n",
    "app/db/rows.py": "",
  };
  const scratch = repository({ kind: "no-cycles", paths: ["app/*"] }, files);
  scratch.git("switch", "-qc", "work");
  scratch.git("mv", "app/b.py", "app/d.py");
  expect(scratch.commit().write("app/a.py", "import app.d\n").decision).toBe("none");
  expect(scratch.write("app/a.py", "import app.d, app.c\n").decision).toBe("deny");
});

test("an ignore entry follows the file that it names", () => {
  const scratch = repository({ ...layers, ignore: [{ from: "app/db/rows.py", to: "app/web/*" }] }).put({
    "app/db/rows.py": null,
  });
  expect(scratch.write("app/db/table.py", OLD).decision).toBe("none");
  scratch.put({ "app/db/table.py": OLD });
  expect([[], ["--since", "HEAD"]].map((args) => scratch.run(["gauge", ...args]).status)).toEqual([0, 0]);
  expect(scratch.put({ "app/db/other.py": "import app.web.page\n" }).run(["gauge"]).status).toBe(1);
});

test("one import that breaks many chains is said once, on its line", () => {
  const users = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`app/db/m${at}.py`, "import app.kit\n"]));
  const { reason } = repository(layers, { ...users, "app/kit.py": "" }).write(
    "app/kit.py",
    "a = 1\nimport app.web.page\n",
  );
  expect(reason).toMatch(/^lehre denied this write: 1 blocking finding.\n\napp\/kit.py:2:1 .*\n.*along 200 chains/);
});

test.each([
  [[["app/web/*"], ["app/mail/*"], ["app/db/*"]], "none"],
  [[["app/web/*", "app/cli/*"], ["app/*"]], "none"],
  [[["app/web/*", "app/db/rows.py"], ["app/db/*"]], "deny"],
  [[["app/*"], ["app/db/*"]], "deny"],
  [[["app/db/*"], ["app/web/*"]], "deny"],
])("the layers may become %j: %s", (next, decision) => {
  const [[path, content]] = Object.entries(rulesetFile({ version: 3, check: { ...layers, layers: next } }));
  expect(repository().write(path, content).decision).toBe(decision);
});
