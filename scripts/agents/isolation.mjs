// The agents are other people's programs, so they get an empty environment and no network but loopback.
import { spawnSync } from "node:child_process";
import os from "node:os";
import path from "node:path";

export const SYSTEM_PATH = [
  ...new Set([path.dirname(process.execPath), "/usr/bin", "/bin", "/usr/sbin", "/sbin"]),
].join(":");

/** Runs Node in a network namespace of its own, with only these variables, and returns its exit code. */
export function runIsolated(args, variables) {
  const assignments = Object.entries({ ...variables, PATH: SYSTEM_PATH }).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  const command = [
    "sh",
    "-c",
    'ip link set lo up && exec env -i "$@"',
    "sh",
    ...assignments,
    process.execPath,
    ...args,
  ];
  const flags = process.getuid() === 0 ? "-n" : "-rn";
  return spawnSync("unshare", [flags, ...command], { stdio: "inherit", env: { PATH: SYSTEM_PATH } }).status ?? 1;
}

export function requireIsolation() {
  if (Object.keys(os.networkInterfaces()).some((name) => name !== "lo"))
    throw new Error("There is a network beyond loopback.");
}

export function missingPrograms(programs) {
  return programs.filter(
    (name) => spawnSync("/bin/sh", ["-c", `command -v ${name}`], { env: { PATH: SYSTEM_PATH } }).status !== 0,
  );
}
