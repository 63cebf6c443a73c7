import * as v from "valibot";
import { since } from "./document/versions.ts";
import { CONSTRUCTS } from "./facts.ts";
import { about, entries, optionalEntries, prose, text } from "./fields.ts";

const except = since(2, optionalEntries("Files that are exempt from the rule.", text));
const scope = { paths: entries("The files that the rule covers, as fnmatch patterns.", text), except };

const ignoredEdge = v.object({
  from: about("The importing files.", text),
  to: about("The imported files, or a module pattern for a package outside the tree.", text),
  reason: prose("Why these imports do not count."),
});

const edgeOptions = {
  typeOnly: since(
    2,
    about("Whether imports made only for a type checker count.", v.nullish(v.picklist(["check", "ignore"]), "check")),
  ),
  ignore: since(2, optionalEntries("Imports that the rule does not see.", ignoredEdge)),
};

function indirect(byDefault: boolean) {
  return since(2, about("Whether a chain of imports counts as an import.", v.nullish(v.boolean(), byDefault)));
}

function patternLists(description: string) {
  return about(
    description,
    v.pipe(v.array(entries("Patterns for its files.", text)), v.minLength(2, "needs at least two lists")),
  );
}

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
    indirect: indirect(false),
    ...edgeOptions,
  }),
  v.object({
    kind: since(2, v.literal("js-import")),
    ...scope,
    forbid: entries("Patterns for specifiers, packages or files that may not be imported.", text),
    allow: optionalEntries("Exceptions to `forbid`.", text),
    indirect: indirect(false),
    ...edgeOptions,
  }),
  v.object({
    kind: since(2, v.literal("layers")),
    layers: patternLists("The layers, highest first. No lower one may reach a higher one."),
    except,
    indirect: indirect(true),
    ...edgeOptions,
  }),
  v.object({
    kind: since(2, v.literal("independence")),
    groups: patternLists("The groups. None may reach another."),
    except,
    indirect: indirect(true),
    ...edgeOptions,
  }),
  v.object({
    kind: since(2, v.literal("no-cycles")),
    ...scope,
    between: about(
      "What may not form a cycle: files, sibling folders, or siblings of both kinds.",
      v.nullish(v.picklist(["files", "folders", "siblings"]), "files"),
    ),
    ...edgeOptions,
  }),
  v.object({ kind: since(2, v.literal("unit-boundaries")), except, ...edgeOptions }),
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

export type Check = v.InferOutput<typeof checkSchema>;
export type CheckKind = Check["kind"];
export type CheckOf<Kind extends CheckKind> = Extract<Check, { kind: Kind }>;

export type EdgeOptions = Pick<CheckOf<"layers">, "typeOnly" | "ignore">;
