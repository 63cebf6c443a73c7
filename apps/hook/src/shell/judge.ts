import { homedir } from "node:os";
import { type Outcome, patchEdits, type Run, runsOf, type ShellCall } from "@lehre/hosts";
import type { AgentSession } from "@lehre/node/guard";
import { judgeWrite } from "../write.ts";
import { decisionIn } from "./decisions.ts";

/** Looks for lehre itself and for patches. Any other write is left to the stop sweep. */
export async function judgeShell(call: ShellCall, session: AgentSession): Promise<Outcome> {
  const runs = runsOf(call, homedir);
  const patchers = runs.filter(({ program }) => /^apply_?patch$/.test(program));
  // A patch may also reach it through a pipe or a substitution, from a command that only prints it.
  const sources = patchers.every((run) => patchesIn(run).length > 0) ? patchers : runs;
  const outcome = await judgeWrite(
    sources.flatMap((run) => patchesIn(run).flatMap((text) => patchEdits(text, run.cwd))),
    session,
  );
  const decision = (await Promise.all(runs.map(decisionIn))).find((each) => each !== undefined);
  if (decision === undefined || outcome.kind === "deny") return outcome;
  return {
    kind: "ask",
    text: `${decision}. That is your decision, not the agent's.`,
    refusal: `lehre denied this command: ${decision}, which is a person's decision. If it is needed, ask the user to run it.`,
  };
}

function patchesIn({ input = "", args }: Run): string[] {
  return [input, ...args].filter((text) => text.includes("*** Begin Patch"));
}
