import * as v from "valibot";
import { since } from "./document/versions.ts";
import { about, entries, optionalEntries, text } from "./fields.ts";

export const CONSTRUCTS = [
  "bare-except",
  "broad-except",
  "wildcard-import",
  "mutable-default-arg",
  "global-statement",
  "print-call",
  "assert-statement",
] as const;

const scope = {
  paths: entries("The files that the rule covers, as fnmatch patterns.", text),
  except: since(2, optionalEntries("Files that are exempt from the rule.", text)),
};

const importOptions = {
  typeOnly: since(
    2,
    about("Whether imports made only for a type checker count.", v.nullish(v.picklist(["check", "ignore"]), "check")),
  ),
};

export const checkSchema = v.variant("kind", [
  v.object({ kind: v.literal("forbid-path"), ...scope }),
  v.object({
    kind: v.literal("require-location"),
    ...scope,
    allowed: entries("Where the covered files may be.", text),
  }),
  v.object({
    kind: v.literal("python-import"),
    ...scope,
    forbid: entries("Dotted module patterns that may not be imported.", text),
    allow: optionalEntries("Exceptions to `forbid`.", text),
    ...importOptions,
  }),
  v.object({
    kind: v.literal("python-construct"),
    ...scope,
    forbid: entries("Constructs that may not be used.", v.picklist(CONSTRUCTS)),
  }),
  v.object({
    kind: v.literal("linter"),
    ...scope,
    command: entries("The program and its arguments. The covered files are appended.", v.string()),
  }),
  v.object({
    kind: v.literal("judgement"),
    ...scope,
    asks: about("The question that a reader answers.", text),
  }),
]);

export type Construct = (typeof CONSTRUCTS)[number];
export type Check = v.InferOutput<typeof checkSchema>;
export type CheckKind = Check["kind"];
export type CheckOf<Kind extends CheckKind> = Extract<Check, { kind: Kind }>;

/** Who decides a rule: the hook and a sweep, only a sweep, or a reader. */
export type Tier = "hook" | "gauge" | "judgement";

const TIERS: Record<CheckKind, Tier> = {
  "forbid-path": "hook",
  "require-location": "hook",
  "python-import": "hook",
  "python-construct": "hook",
  linter: "gauge",
  judgement: "judgement",
};

export function tierOf(check: Check): Tier {
  return TIERS[check.kind];
}
