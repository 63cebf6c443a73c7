import { type Finding, MODEL_PATHS } from "@lehre/schema";
import { findingOf } from "../evaluate/findings.ts";
import type { Change } from "../tree/change.ts";
import type { Write } from "../write/write.ts";

const MODEL = {
  id: "lehre/model",
  severity: "blocking",
  rationale: "A change to the model can weaken its approved rules, and only a person can tell.",
  evaluator: { demand: "a model with an approved rule is changed by a person" },
} as const;

/** A test of the text is enough, and keeps the model's code off the path of a write. */
export async function modelFindings({ path }: Change, { before }: Write): Promise<Finding[]> {
  if (!MODEL_PATHS.includes(path.toLowerCase())) return [];
  const text = (await before.lines(path)).filter((line) => !/^\s*#/.test(line)).join("\n");
  if (!/\bstatus["']?\s*:\s*(?:[&!]\S+\s+)?(?:["']?approved\b|\*)/.test(text)) return [];
  const next = "Ask the user to make this change. A new rule can be proposed with `lehre propose --file FILE`.";
  return [findingOf(MODEL, path, { detail: "this model has an approved rule", next, subjects: ["model"] })];
}
