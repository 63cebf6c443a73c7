import { join } from "node:path";
import { BASELINE_PATH, type BaselineEntry, type Loaded } from "@lehre/schema";
import { exists } from "../files/read.ts";

/** The readers of the ruleset and the baseline, which take milliseconds to load. */
export function documents(): Promise<typeof import("./documents.ts")> {
  return import("./documents.ts");
}

export async function currentBaseline(root: string): Promise<Loaded<BaselineEntry[]>> {
  return exists(join(root, BASELINE_PATH))
    ? (await documents()).readBaseline(root)
    : { status: "loaded", value: [], text: "" };
}
