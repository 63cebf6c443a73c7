import { mkdirSync, rmdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, errorCode, LehreError } from "@lehre/schema";
import { statOf } from "./read.ts";

// Work under the lock takes milliseconds. A lock as old as this was left by a process that died.
const STALE_MILLISECONDS = 10_000;

/** Runs `work` while no other process does under the same name. The lock is an empty folder, which git never lists. */
export async function exclusively<Result>(lock: string, work: () => Result): Promise<Result> {
  while (!take(lock)) {
    // Under a lock of its own, or a second waiter could remove the lock that the first has just taken.
    if (isStale(lock)) await exclusively(`${lock}-`, () => isStale(lock) && rmdirSync(lock));
    else await sleep(5 + Math.random() * 20);
  }
  try {
    return work();
  } finally {
    rmdirSync(lock);
  }
}

function take(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST" && statOf(lock)?.isFile() !== true) return false;
    throw new LehreError("io", `cannot lock ${lock}: ${causeOf(error)}`);
  }
}

function isStale(lock: string): boolean {
  return Math.abs(Date.now() - (statOf(lock)?.mtimeMs ?? Date.now())) > STALE_MILLISECONDS;
}
