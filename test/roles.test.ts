import { expect, test } from "vitest";
import { isRunning, scriptedAgent } from "./support/agents.ts";
import { noPrint, noStore, rule, shop, VIEW } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const approving = (...ids) => ({ reviews: ids.map((id) => ({ id, verdict: "approve", reason: "Sound." })) });

function run(roles, ...args) {
  const scratch = project({ version: 2 }, { ...shop, [VIEW]: "print(1)\n" }).commit();
  const agent = scriptedAgent(scratch, roles);
  return { scratch, agent, report: scratch.json(["run", "--agent", agent.command, ...args]) };
}

test("--ci approves what the critic passed, but nothing flagged, and changes no code", () => {
  const rules = [rule(noStore), rule(noPrint, { id: "broken" }), rule({ ...noStore, forbid: ["os"] }, { id: "weak" })];
  const reviews = [...approving("the-rule", "broken").reviews, { id: "weak", verdict: "reject", reason: "Noise." }];
  const { scratch, report } = run(
    { proposer: [`Here:\n\`\`\`json\n${JSON.stringify({ rules })}\n\`\`\``], critic: [{ reviews }] },
    "--ci",
  );
  expect(report.proposals.map(({ id, status }) => `${id} ${status}`)).toEqual([
    "broken proposed",
    "the-rule approved",
    "weak rejected",
  ]);
  expect([report.passed, scratch.git("status", "--porcelain", ":!.lehre")]).toEqual([true, ""]);
});

test("without --auto or a terminal, nothing is approved", () => {
  expect(
    run({ proposer: [{ rules: [rule(noStore)] }], critic: [approving("the-rule")] }).report.approval.approved,
  ).toEqual([]);
});

test("garbage is retried once, with the error", () => {
  const { agent, report } = run(
    { proposer: ["Sure!", { rules: [rule(noStore)] }], critic: [{ reviews: [{ id: "the-rule", verdict: "maybe" }] }] },
    "--auto",
  );
  expect(agent.prompts().map(({ role }) => role)).toEqual(["proposer", "proposer", "critic", "critic"]);
  expect(agent.prompts()[3].prompt).toMatch(/earlier attempt failed: .*verdict.*"maybe"/);
  expect([report.passed, report.approval.approved, report.agent_errors]).toEqual([
    false,
    [],
    [expect.stringMatching(/^the critic failed twice/)],
  ]);
});

test("an invented citation is rejected, and the critic can neither approve nor revise it back", () => {
  const invented = rule(noStore, { sourceMode: "evidence-backed", evidence: ["src/web/orders.py:12"] });
  const honest = rule({ ...noStore, forbid: ["os"] }, { id: "honest" });
  for (const rescue of [{ verdict: "approve" }, { verdict: "revise", rule: rule(noStore) }]) {
    const reviews = [{ id: "the-rule", reason: "It is fine.", ...rescue }, ...approving("honest").reviews];
    const { report } = run({ proposer: [{ rules: [invented, honest] }], critic: [{ reviews }] }, "--auto");
    expect(report.approval.approved).toEqual(["honest"]);
    expect(report.proposals[1]).toMatchObject({
      status: "rejected",
      rejected_by: "engine",
      reasons: [expect.stringContaining("orders.py:12")],
    });
  }
});

test("an agent that hangs is ended, with all that it started", () => {
  const hang = (fs) => {
    const child = require("node:child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    fs.appendFileSync("../pids", `${process.pid} ${child.pid} `);
  };
  const { scratch, report } = run({ proposer: [hang] }, "--agent-seconds", "2");
  expect(report.agent_errors).toEqual(["the proposer failed twice: it gave no answer within 2 s"]);
  expect(scratch.read("../pids").trim().split(" ").map(isRunning)).toEqual([false, false, false, false]);
});

test.each([
  [() => process.exit(3), /exit code 3/],
  [() => "x".repeat(2e6), /longer than 1 MB/],
])("an agent that fails says why (%#)", (answer, cause) => {
  expect(run({ proposer: [answer] }).report.agent_errors[0]).toMatch(cause);
});
