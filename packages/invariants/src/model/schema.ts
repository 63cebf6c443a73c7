import * as v from "valibot";

const NAME_FORM = "must be a name of letters, digits and underscores that starts with no digit";
const name = v.pipe(v.string(), v.regex(/^[A-Za-z_]\w*$/, NAME_FORM));
const text = v.pipe(v.string(), v.regex(/\S/, "must not be empty"));
const integer = v.pipe(v.number(), v.safeInteger("must be a whole number"));
const list = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), () => []);
const byName = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.custom<object>((value) => !Array.isArray(value), "must be a mapping, not a list"),
    v.record(name, item),
  );
const mapping = <Item extends v.GenericSchema>(item: Item) => v.nullish(byName(item), () => ({}));

const jsonPath = v.pipe(
  v.string(),
  v.regex(
    /^\$(?:\.[\p{L}\p{N}_-]+|\[(?:-?\d+|\*)\])*$/u,
    "must be a JSONPath of $, .name, [n] and [*], such as $.items[0].id",
  ),
);
const method = v.pipe(
  v.string(),
  v.toUpperCase(),
  v.picklist(["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"]),
);
const path = v.pipe(v.string(), v.regex(/^\/(?![/\\])/, "must start with one slash"));
const HEADER_FORM = "must be the name of a header";
const header = v.pipe(v.string(), v.regex(/^[\w!#$%&'*+.^`|~-]+$/, HEADER_FORM));

const request = {
  method,
  path,
  json: v.optional(v.unknown()),
  query: v.nullish(v.record(v.string(), v.unknown())),
  headers: v.nullish(v.record(header, v.union([v.string(), v.number(), v.boolean()], "must be text"))),
};

const param = v.object({
  int: v.optional(v.pipe(v.array(integer), v.length(2, "must be [lowest, highest]"))),
  edges: v.optional(v.array(integer)),
  choice: v.optional(v.pipe(v.array(v.unknown()), v.minLength(1, "needs at least one entry"))),
  string: v.optional(
    v.object({
      values: v.optional(v.pipe(v.array(v.string()), v.minLength(1, "needs at least one entry"))),
      pattern: v.optional(v.string()),
    }),
  ),
});

const actor = v.object({
  name,
  setup: list(v.object({ ...request, capture: mapping(jsonPath) })),
  auth: v.nullish(v.object({ header, value: v.string() })),
});

const action = v.object({
  name,
  actor: v.string(),
  request: v.object(request),
  params: mapping(param),
  requires: list(name),
  capture: mapping(jsonPath),
  weight: v.nullish(v.pipe(v.number(), v.finite("must be a finite number"), v.gtValue(0, "must be above 0")), 1),
});

const reader = v.object({
  name,
  each: name,
  request: v.object({ ...request, actor: v.nullish(v.string()) }),
  fields: v.pipe(byName(jsonPath), v.minEntries(1, "needs at least one field")),
});

export const savedRule = {
  id: name,
  text,
  kind: v.picklist(["state", "response"]),
  scope: v.nullish(v.string(), "global"),
  when: v.nullish(v.object({ action: v.string(), actor: v.nullish(v.string(), null) }), null),
  check: v.string(),
};

export const ruleSchema = v.object({
  ...savedRule,
  evidence: list(v.string()),
  status: v.nullish(v.picklist(["proposed", "approved", "rejected"]), "proposed"),
});

export const modelSchema = v.object({
  version: v.literal(1),
  app: v.nullish(
    v.object({
      base_url: v.optional(v.literal("{{sandbox.base_url}}")),
      health: v.nullish(
        v.object({
          method: v.nullish(method, "GET"),
          path: v.nullish(path, "/health"),
          expect_status: v.nullish(integer, 200),
        }),
        {},
      ),
      isolation: v.nullish(v.picklist(["fresh_entities", "restart"]), "fresh_entities"),
    }),
    {},
  ),
  actors: list(actor),
  actions: v.pipe(v.array(action), v.minLength(1, "needs at least one entry")),
  state: list(reader),
  rules: list(ruleSchema),
});

export type Model = v.InferOutput<typeof modelSchema>;
export type Actor = Model["actors"][number];
export type Action = Model["actions"][number];
export type Reader = Model["state"][number];
export type Param = Action["params"][string];
export type RequestTemplate = Action["request"];
