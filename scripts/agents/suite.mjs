// Plays scenarios and counts the results. run.mjs starts it, in isolation.
import path from "node:path";
import { HOSTS } from "./hosts.mjs";
import { requireIsolation } from "./isolation.mjs";
import { play } from "./play.mjs";
import { SCENARIOS } from "./scenarios/index.mjs";

requireIsolation();
const [logs, hosts, scenarios] = process.argv.slice(2);
const results = { PASS: [], FAIL: [], IMPOSSIBLE: [] };

for (const host of hosts.split(",")) {
  for (const name of scenarios.split(",")) {
    const scenario = SCENARIOS[name];
    if (scenario.applies?.(HOSTS[host], host) === false) continue;
    const { passed, lines, reasons } = await play(
      scenario,
      host,
      path.join(logs, host, name),
      path.join(logs, "cache"),
    );
    const result = !passed ? "FAIL" : reasons.length > 0 ? "IMPOSSIBLE" : "PASS";
    const heading = [`${result} ${host} ${name}`, ...reasons].join(": ");
    results[result].push(heading);
    console.log([heading, ...lines].join("\n    "));
  }
}

const { PASS, FAIL, IMPOSSIBLE } = results;
console.log(
  ["", ...IMPOSSIBLE, ...FAIL, `${PASS.length} passed, ${FAIL.length} failed, ${IMPOSSIBLE.length} impossible`].join(
    "\n",
  ),
);
// A script that has failed may still be waiting for its agent.
process.exit(FAIL.length > 0 || PASS.length + IMPOSSIBLE.length === 0 ? 1 : 0);
