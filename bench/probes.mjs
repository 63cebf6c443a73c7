// The probe on examples/shop, over real loopback HTTP. Each case returns the cells of its row.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LEHRE, WORK } from "./supplies.mjs";

function probe(SHOP_FIXED, ...args) {
  const cwd = join(WORK, "shop");
  rmSync(cwd, { recursive: true, force: true });
  cpSync(fileURLToPath(new URL("../examples/shop", import.meta.url)), cwd, { recursive: true });
  const app = ["--start", `"${process.execPath}" server.mjs`, "--setup", "SHOP_ADMIN_PASSWORD=admin-pass"];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [LEHRE, "probe", "--json", ...app, ...args], {
    cwd,
    env: { ...process.env, SHOP_FIXED },
  });
  return { ...JSON.parse(stdout), wallSeconds: (performance.now() - start) / 1000 };
}

export const PROBES = [
  {
    name: "Probe: the shop's four bugs found and shrunk, slowest of ten seeds",
    measure() {
      const runs = Array.from({ length: 10 }, (_, seed) => probe("0", "--seed", String(seed)));
      for (const { counterexamples } of runs)
        assert.deepEqual(
          counterexamples.map(({ steps }) => steps.length),
          [4, 2, 4, 1],
        );
      const slowest = Math.max(...runs.map(({ wallSeconds }) => wallSeconds));
      return { figure: `${slowest.toFixed(1)} s`, limit: "10 s", isOver: slowest > 10 };
    },
  },
  {
    name: "Probe: 20,000 sequences on the fixed shop",
    measure() {
      const { passed, sequences, wallSeconds } = probe("1", "--seed", "1");
      assert.deepEqual([passed, sequences], [true, 20_000]);
      return {
        figure: `${Math.round(sequences / wallSeconds)} a second`,
        limit: "at least 500",
        isOver: sequences / wallSeconds < 500,
      };
    },
  },
];
