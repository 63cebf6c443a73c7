import { type Binder, type Bindings, captureNames, fileBinder, NO_BINDINGS } from "@lehre/schema";

/** The first of the patterns that matches a file binds. */
export function binderOf(patterns: readonly string[]): Binder {
  const binders = patterns.map(fileBinder);
  return (path) => {
    for (const binder of binders) {
      const bindings = binder(path);
      if (bindings) return bindings;
    }
    return undefined;
  };
}

/**
 * What `build` makes of `patterns` for a file, once for each text that their captures have. So two files get the same
 * value exactly if the patterns mean the same for them. For a file that is not bound, a capture matches nothing.
 */
export function perBinding<Built>(
  binder: Binder | undefined,
  patterns: readonly string[],
  build: (bindings: Bindings) => Built,
): (path: string) => Built {
  const names = [...new Set(patterns.flatMap(captureNames))];
  if (names.length === 0) {
    const built = build(NO_BINDINGS);
    return () => built;
  }
  const [byPath, byTexts] = [new Map<string, Built>(), new Map<string, Built>()];
  return (path) => {
    const known = byPath.get(path);
    if (known !== undefined) return known;
    const all = binder?.(path);
    const bindings = new Map(names.map((name) => [name, all?.get(name) ?? "\0"]));
    const key = [...bindings.values()].join("/");
    const built = byTexts.get(key) ?? build(bindings);
    byTexts.set(key, built);
    byPath.set(path, built);
    return built;
  };
}
