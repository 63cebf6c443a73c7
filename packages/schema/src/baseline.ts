import * as v from "valibot";
import { brokenFile, type Loaded, readDocument } from "./document/read.ts";
import { text } from "./fields.ts";
import { MAX_BASELINE_BYTES } from "./files.ts";
import { compareText } from "./text.ts";

const entrySchema = v.object({
  path: text,
  rule: text,
  subject: v.string(),
  count: v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(1, "must be at least 1")),
});
const baselineSchema = v.object({ version: v.literal(1), findings: v.array(entrySchema) });

export type BaselineEntry = v.InferOutput<typeof entrySchema>;

export function loadBaseline(content: string | Uint8Array): Loaded<BaselineEntry[]> {
  if (content.length > MAX_BASELINE_BYTES) return brokenFile("the baseline is larger than the limit of 100 MB");
  const loaded = readDocument(content, { schema: baselineSchema, newestVersion: 1 });
  return loaded.status === "loaded" ? { ...loaded, value: loaded.value.findings } : loaded;
}

/** One entry to a line, sorted by file, so that two branches that fix different files merge cleanly. */
export function baselineText(entries: readonly BaselineEntry[]): string {
  const lines = entries
    .toSorted((a, b) => compareText(a.path, b.path) || compareText(a.rule, b.rule) || compareText(a.subject, b.subject))
    .map(({ path, rule, subject, count }) => {
      const fields = Object.entries({ path, rule, subject, count });
      return `    { ${fields.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(", ")} }`;
    });
  return `{\n  "version": 1,\n  "findings": [${lines.length > 0 ? `\n${lines.join(",\n")}\n  ` : ""}]\n}\n`;
}
