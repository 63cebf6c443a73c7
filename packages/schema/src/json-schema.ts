import { toJsonSchema } from "@valibot/to-json-schema";
import { IGNORED_KEYS } from "./document/keys.ts";
import { rulesetSchema } from "./ruleset.ts";

/** The content of `ruleset.schema.json`. A test keeps that file equal to this. */
export function rulesetJsonSchema(): object {
  const schema = toJsonSchema(rulesetSchema, {
    typeMode: "input",
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === "object"
        ? { ...jsonSchema, additionalProperties: false, patternProperties: { [IGNORED_KEYS.source]: {} } }
        : undefined,
  });
  return { title: "lehre ruleset", ...schema };
}
