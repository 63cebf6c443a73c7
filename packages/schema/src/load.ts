import { crossCheck } from "./cross-check.ts";
import { brokenFile, type Loaded, readDocument } from "./document/read.ts";
import { MAX_RULESET_BYTES } from "./files.ts";
import { RULESET_VERSION, type Ruleset, rulesetSchema } from "./ruleset.ts";

/** Reads a ruleset from the content of its file. Bad input is a result, never an exception. */
export function loadRuleset(content: string | Uint8Array): Loaded<Ruleset> {
  if (content.length > MAX_RULESET_BYTES) return brokenFile("the ruleset is larger than the limit of 5 MB");
  return readDocument(content, { schema: rulesetSchema, newestVersion: RULESET_VERSION, crossCheck });
}
