import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A command that stands in for an agent. For each role it has a list of answers, one for each call: a value to print as
 * JSON, a string to print as it is, or a function to run in its own process.
 */
export function scriptedAgent(scratch, roles) {
  const source = (answer) => (typeof answer === "function" ? String(answer) : JSON.stringify(answer));
  const script = join(scratch.home, "agent.cjs");
  const log = join(scratch.home, "prompts.json");
  writeFileSync(log, "[]");
  writeFileSync(
    script,
    `const fs = require("node:fs");
    const roles = { ${Object.entries(roles).map(([role, answers]) => `${role}: [${answers.map(source)}]`)} };
    const role = process.env.LEHRE_ROLE;
    const calls = [...require(${JSON.stringify(log)}), { role, prompt: fs.readFileSync(0, "utf8") }];
    fs.writeFileSync(${JSON.stringify(log)}, JSON.stringify(calls));
    const turn = roles[role][calls.filter((call) => call.role === role).length - 1] ?? roles[role].at(-1);
    const answer = typeof turn === "function" ? turn(fs) : turn;
    if (answer !== undefined) console.log(typeof answer === "string" ? answer : JSON.stringify(answer));`,
  );
  return { command: `"${process.execPath}" "${script}"`, prompts: () => JSON.parse(readFileSync(log, "utf8")) };
}

export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container nothing may be there to reap it.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
