// Which edits of a field leave a rule at least as strong.

import { canonicalJson, captureNames, type EdgeOptions } from "@lehre/schema";
import { areDisjoint, type Covers, coversFiles } from "../patterns/containment.ts";

/** How an edit of a field may be a weakening, as the rest of a sentence that starts with the rule. */
export type FieldEdit<Value> = (old: Value, next: Value, field: string) => string[];

export const mayGain: FieldEdit<readonly unknown[]> = (old, next, field) =>
  missingFrom(next, old).map((entry) => `loses ${entry} from ${field}`);

export const mayLose: FieldEdit<readonly unknown[]> = (old, next, field) =>
  missingFrom(old, next).map((entry) => `gains ${entry} in ${field}`);

/** Those of `patterns` of which it is not proved that one of `others` matches all that they do. */
export function uncovered(patterns: readonly string[], others: readonly string[], covers: Covers): string[] {
  const same = new Set(others);
  return patterns.filter((pattern) => !same.has(pattern) && !others.some((other) => covers(other, pattern)));
}

export function mayWiden(covers: Covers): FieldEdit<readonly string[]> {
  return (old, next, field) => mayGain(uncovered(old, next, covers), [], field);
}

export function mayNarrow(covers: Covers): FieldEdit<readonly string[]> {
  return (old, next, field) => mayLose([], uncovered(next, old, covers), field);
}

/**
 * For lists that share the files out, where the first that matches has a file. Lists may come and grow, as long as each
 * old one keeps its place among the others and all its files.
 */
export const mayAddFiles: FieldEdit<readonly (readonly string[])[]> = (old, next, field) => {
  let kept = 0;
  for (const list of next) {
    const was = old[kept];
    const isKept = was !== undefined && uncovered(was, list, coversFiles).length === 0;
    if (isKept) kept++;
    const later = old.slice(kept).flat();
    for (const pattern of uncovered(list, isKept ? was : [], coversFiles)) {
      const rival = later.find((other) => !areDisjoint(pattern, other));
      if (rival)
        return [`changes its ${field}: ${JSON.stringify(pattern)} could take files from ${JSON.stringify(rival)}`];
    }
  }
  return kept === old.length
    ? []
    : [`changes its ${field}: no list has all of ${JSON.stringify(old[kept])} in its place`];
};

export const mustStay: FieldEdit<unknown> = (old, next, field) =>
  canonicalJson(old ?? null) === canonicalJson(next ?? null) ? [] : [`changes its ${field}`];

export function mayBecome<Value>(strictest: Value): FieldEdit<Value> {
  return (old, next, field) => (next === strictest ? [] : mustStay(old, next, field));
}

type Optional<Value> = Value | null | undefined;

/** For a field that narrows a rule, so that to leave it out is stricter. */
export function orMayGo<Value>(edit: FieldEdit<Value>): FieldEdit<Optional<Value>> {
  return (old, next, field) => (next == null ? [] : old == null ? [`gains ${field}`] : edit(old, next, field));
}

/** For a field that adds a demand. */
export function orMayCome<Value>(edit: FieldEdit<Value>): FieldEdit<Optional<Value>> {
  return (old, next, field) => (old == null ? [] : next == null ? [`loses ${field}`] : edit(old, next, field));
}

export function ofFields<Value extends object>(
  edits: { readonly [Key in keyof Required<Value>]: FieldEdit<Value[Key]> },
): FieldEdit<Value> {
  return (old, next, field) =>
    (Object.keys(edits) as (keyof Value & string)[]).flatMap((key) =>
      edits[key](old[key], next[key], `${field}.${key}`),
    );
}

/** The first pattern that matches a file binds its captures, so one that is put in front can give them another text. */
const mayGainPaths: FieldEdit<readonly string[]> = (old, next, field) => {
  const losses = mayWiden(coversFiles)(old, next, field);
  const last = old.findLastIndex((pattern) => captureNames(pattern).length > 0);
  const rebinds = old.some((pattern, at) => at <= last && next[at] !== pattern);
  return losses.length === 0 && rebinds
    ? [`puts another pattern before one with captures in ${field}; add it last`]
    : losses;
};

export const EXCEPT_EDITS = { except: mayNarrow(coversFiles) };
export const SCOPE_EDITS = { ...EXCEPT_EDITS, paths: mayGainPaths };

export const EDGE_EDITS: { readonly [Field in "typeOnly" | "deferred" | "ignore"]: FieldEdit<EdgeOptions[Field]> } = {
  deferred: mayBecome<EdgeOptions["deferred"]>("check"),
  typeOnly: mayBecome<EdgeOptions["typeOnly"]>("check"),
  // Without their reasons, which are prose.
  ignore: (old, next, field) => mayLose(old.map(arrowOf), next.map(arrowOf), field),
};

export const CHAIN_EDITS = { ...EDGE_EDITS, stopAt: mayLose };

function arrowOf({ from, to }: EdgeOptions["ignore"][number]): string {
  return `${from} -> ${to}`;
}

/** The entries of `wanted` that `list` lacks, as JSON. */
export function missingFrom(list: readonly unknown[], wanted: readonly unknown[]): string[] {
  const present = new Set(list.map((entry) => JSON.stringify(entry)));
  return wanted.map((entry) => JSON.stringify(entry)).filter((entry) => !present.has(entry));
}
