import { type Binder, type Bindings, captureNames, fileBinder, filledIn } from "@lehre/schema";

/** The files for which `each` captures the same text. */
export interface Group {
  /** Its pattern, with that text put in. */
  readonly name: string;
  readonly bindings: Bindings;
  /** Different for each group. */
  readonly place: number;
}

export interface Groups {
  groupOf(path: string): Group | undefined;
  readonly bindingsOf: Binder;
}

/** Groups come to be as their files are asked about, so one that has no file yet is known too. */
export function groupsBy(each: readonly string[]): Groups {
  const binders = each.map((pattern) => ({ pattern, bind: fileBinder(pattern) }));
  const names = [...new Set(each.flatMap(captureNames))];
  const [byPath, byTexts] = [new Map<string, Group | undefined>(), new Map<string, Group>()];
  const find = (path: string): Group | undefined => {
    for (const { pattern, bind } of binders) {
      const bindings = bind(path);
      if (!bindings) continue;
      const key = names.map((name) => bindings.get(name) ?? "\0").join("/");
      if (!byTexts.has(key)) byTexts.set(key, { name: filledIn(pattern, bindings), bindings, place: byTexts.size });
      return byTexts.get(key);
    }
    return undefined;
  };
  const groupOf = (path: string): Group | undefined => {
    if (!byPath.has(path)) byPath.set(path, find(path));
    return byPath.get(path);
  };
  return { groupOf, bindingsOf: (path) => groupOf(path)?.bindings };
}
