// Taking lehre out of a tracked hook, a manager's configuration or the workflow is a weakening.
import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
import { noPrint } from "./support/rules.ts";
import { rulesetFile, Scratch } from "./support/scratch.ts";

const RULESET = ".lehre/ruleset.json";
const HUSKY = ".husky/pre-commit";

describe.each([".", "app"])("a project in %s", (cwd) => {
  const workflow = `.github/workflows/${cwd === "." ? "lehre" : "lehre-app"}.yml`;
  const lefthook = `pre-commit:\n  commands:\n    lehre:\n      run: lehre gauge --staged --root ${cwd}\n`;
  const repository = (files = {}) =>
    new Scratch({ [`${cwd}/${RULESET}`]: rulesetFile({ check: noPrint })[RULESET], ...files }).commit();

  function installed(scratch, ...args) {
    scratch.run(["install", ...args], { cwd });
    return scratch;
  }

  /** Holds the working tree and the index to the same weakenings. */
  function weakenings(scratch) {
    const details = (...args) => scratch.json(["gauge", ...args], { cwd }).weakenings.map(({ detail }) => detail);
    const since = details("--since", "HEAD");
    scratch.git("add", "-A");
    expect(details("--staged")).toEqual(since);
    return since.join("\n");
  }

  test("husky's script", () => {
    const scratch = installed(repository({ [HUSKY]: "true\n" }), "git").commit();
    const script = scratch.read(HUSKY);
    expect(weakenings(scratch.put({ [HUSKY]: `${script}npm test\n` }))).toBe("");
    for (const edited of [`exit 0\n${script}`, script.replace("|| exit", "|| true")])
      expect(weakenings(scratch.put({ [HUSKY]: edited }))).toMatch(/pre-commit has changed/);
    expect(weakenings(scratch.put({ [HUSKY]: null }))).toBe(
      `${cwd === "." ? "" : "../"}${HUSKY} has gone, and lehre may no longer check commits`,
    );
    expect(weakenings(scratch.put({ "lefthook.yml": lefthook }))).toBe("");
  });

  test("a script that git can no longer run", () => {
    const scratch = repository();
    scratch.git("config", "core.hooksPath", ".githooks");
    installed(scratch, "git").git("config", "--unset", "core.hooksPath");
    chmodSync(scratch.commit().at(".githooks/pre-commit"), 0o644);
    expect(weakenings(scratch)).toMatch(/pre-commit has changed/);
  });

  test("a manager's entry", () => {
    const scratch = repository({ "lefthook.yml": lefthook });
    expect(weakenings(scratch.put({ "lefthook.yml": `${lefthook}  parallel: true\n` }))).toBe("");
    for (const edited of [`${lefthook}  skip: true\n`, `${lefthook}[`])
      expect(weakenings(scratch.put({ "lefthook.yml": edited }))).toMatch(/lefthook.yml has changed/);
  });

  test("the workflow", () => {
    const scratch = installed(repository(), "github", "--action", "acme/lehre@v1").commit();
    const text = scratch.read(workflow);
    expect(weakenings(scratch.put({ [workflow]: text.replace("v1 # lehre", "abc # v2") }))).toBe("");
    expect(weakenings(scratch.put({ [workflow]: text.replace("pull_request:", "push:") }))).toMatch(/has changed/);
    expect(weakenings(scratch.put({ [workflow]: null, "lefthook.yml": lefthook }))).toMatch(/gone.*pull requests/);
    expect(weakenings(scratch.put({ ".github/workflows/ci.yml": text }))).toBe("");
  });

  test("the end of an agent's turn tells of it", () => {
    const scratch = repository({ "lefthook.yml": lefthook });
    const tell = (event) => send(scratch, "claude", { ...event, cwd: scratch.at(cwd) }, { cwd });
    tell(HOSTS.claude.start("one"));
    scratch.put({ "lefthook.yml": null });
    expect(JSON.stringify(tell(HOSTS.claude.stop("one", false)))).toContain("lefthook.yml has gone");
  });
});
