import * as v from "valibot";

export const text = v.pipe(v.string(), v.regex(/\S/, "must not be empty"));

export const id = v.pipe(
  v.string(),
  v.regex(
    /^[a-z0-9]+(?:-[a-z0-9]+)*$/,
    ({ input }) => `${JSON.stringify(input)} is not kebab-case: use lower-case letters, digits and single hyphens`,
  ),
);

/** Adds the text that editors show for a field. */
export function about<Schema extends v.GenericSchema>(description: string, schema: Schema): Schema {
  return v.pipe(schema, v.description(description)) as v.GenericSchema as Schema;
}

export function entries<Item extends v.GenericSchema>(description: string, item: Item) {
  return about(description, v.pipe(v.array(item), v.minLength(1, "needs at least one entry")));
}

// The Python plugin read `null` as "left out", so optional fields take it too.
export function optionalEntries<Item extends v.GenericSchema>(description: string, item: Item) {
  return about(
    description,
    v.nullish(v.array(item), () => []),
  );
}

export function prose(description: string) {
  return about(description, v.nullish(v.string()));
}
