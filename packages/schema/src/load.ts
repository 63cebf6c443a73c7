import { hasCapture, withLiteralBraces } from "./captures.ts";
import { crossCheck } from "./cross-check.ts";
import { brokenFile, type Loaded, readDocument } from "./document/read.ts";
import { MAX_RULESET_BYTES } from "./files.ts";
import { setField } from "./pattern-fields.ts";
import { patternFields, RULESET_VERSION, type Ruleset, rulesetSchema } from "./ruleset.ts";

/** Reads a ruleset from the content of its file. Bad input is a result, never an exception. */
export function loadRuleset(content: string | Uint8Array): Loaded<Ruleset> {
  if (content.length > MAX_RULESET_BYTES) return brokenFile("the ruleset is larger than the limit of 5 MB");
  const loaded = readDocument(content, { schema: rulesetSchema, newestVersion: RULESET_VERSION, crossCheck });
  if (loaded.status === "loaded" && loaded.value.version < 3) {
    // What would now be a capture was plain text then. Spelling it as such leaves one meaning for all later code.
    for (const { path, pattern } of patternFields(loaded.value))
      if (hasCapture(pattern)) setField(loaded.value, path, withLiteralBraces(pattern));
  }
  return loaded;
}
