// Which edits of a field leave a rule at least as strong.
import { canonicalJson, captureNames, type EdgeOptions } from "@lehre/schema";

/** How an edit of a field may be a weakening, as the rest of a sentence that starts with the rule. */
export type FieldEdit<Value> = (old: Value, next: Value, field: string) => string[];

export const mayGain: FieldEdit<readonly unknown[]> = (old, next, field) => {
  const hint = missingFrom(old, next).length > 0 ? " (to widen a pattern, keep it beside the wider one)" : "";
  return missingFrom(next, old).map((entry) => `loses ${entry} from ${field}${hint}`);
};

export const mayLose: FieldEdit<readonly unknown[]> = (old, next, field) =>
  missingFrom(old, next).map((entry) => `gains ${entry} in ${field}`);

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
  const losses = mayGain(old, next, field);
  const last = old.findLastIndex((pattern) => captureNames(pattern).length > 0);
  const rebinds = old.some((pattern, at) => at <= last && next[at] !== pattern);
  return losses.length === 0 && rebinds
    ? [`puts another pattern before one with captures in ${field}; add it last`]
    : losses;
};

export const SCOPE_EDITS = { paths: mayGainPaths, except: mayLose };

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
