import type { Outcome, ShellCall } from "../host.ts";
import { judgeWrite } from "../judge.ts";
import { patchEdits } from "../patch/edits.ts";
import { decisionIn } from "./decisions.ts";
import { runsOf } from "./runs.ts";

/** Looks for lehre itself and for patches. Any other write is left to the stop sweep. */
export async function judgeShell(call: ShellCall): Promise<Outcome> {
  const runs = runsOf(call);
  const patches = runs.filter(({ program }) => /^apply_?patch$/.test(program));
  const outcome = await judgeWrite(
    patches.flatMap(({ args: [text], input, cwd }) => patchEdits(input ?? text ?? "", cwd)),
  );
  const decision = runs.map(decisionIn).find((each) => each !== undefined);
  if (decision === undefined || outcome.kind === "deny") return outcome;
  return {
    kind: "ask",
    text: `${decision}. That is your decision, not the agent's.`,
    refusal: `lehre denied this command: ${decision}, which is a person's decision. If it is needed, ask the user to run it.`,
  };
}
