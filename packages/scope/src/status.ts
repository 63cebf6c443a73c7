import { ledgerOf, liveAmong, tracesTo } from "./claims.ts";
import { CLOSED_FILE, isClosed, type Line, objectIn, STATE_FILE } from "./line.ts";
import { type Lock, lockOf } from "./lock.ts";
import type { LineStatus } from "./results.ts";
import { fieldsOf, isFilled, itemsOf, textsOf } from "./state.ts";

/** As much as can be read of a line, sound or not. `binds` tells whether a lock holds on what is checked out. */
export function lineStatus(line: Line, binds: (lock: Lock) => boolean): LineStatus {
  const state = fieldsOf(objectIn(line, STATE_FILE));
  const { question, phase, method, branch, scope, scope_paths: paths } = state;
  const lock = isClosed(line) ? undefined : lockOf(line.slug, line.text(STATE_FILE) ?? "{}");
  const live = liveAmong(ledgerOf(line).claims);
  const text = (value: unknown): string => (isFilled(value) ? value : "");
  return {
    slug: line.slug,
    question: text(question),
    phase: text(phase),
    method: text(method) || null,
    state: !isClosed(line)
      ? "open"
      : fieldsOf(objectIn(line, CLOSED_FILE)).outcome === "abandoned"
        ? "abandoned"
        : "closed",
    branch: text(branch) || null,
    locks: lock !== undefined && binds(lock),
    scope_paths: { in: textsOf(fieldsOf(paths).in), out: textsOf(fieldsOf(paths).out) },
    items: itemsOf(state).map((item) => ({
      ...item,
      claims: live
        .filter((claim) => tracesTo(claim, item))
        .map(({ id, statement, proof }) => ({ id: text(id), statement: text(statement), proof: text(proof) })),
    })),
    out: textsOf(fieldsOf(scope).out),
  };
}
