const introduced = new WeakMap<object, number>();

/** Marks a field, or the `kind` of a variant, as new in a version of the format. */
export function since<Schema extends object>(version: number, schema: Schema): Schema {
  introduced.set(schema, version);
  return schema;
}

export function versionOf(schema: object | undefined): number {
  return (schema && introduced.get(schema)) ?? 1;
}
