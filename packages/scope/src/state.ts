import { isRecord } from "@lehre/schema";

/** A line's `state.json`. Any field may be missing or of any type: saying so is the checker's job. */
export type State = Readonly<Record<string, unknown>>;

/** The rule set that new lines are opened under. A line is judged by its own, so a later one never demotes it. */
export const NEWEST_RULES = 5;
export const SCOPE_RULES = 5;
export const STANDARDS_RULES = 2;

export const METHODS = ["qualitative", "measured"] as const;
export const PHASES = ["bootstrap", "inner", "outer", "concluded"] as const;
export const DELIVERABLES = ["finding", "analysis", "design", "plan", "code"] as const;

export function isSlug(name: string): boolean {
  return /^[a-z0-9][a-z0-9-]{0,99}$/.test(name);
}

/** A number that cannot be read counts as the newest, so that spoiling it lifts nothing. */
export function rulesOf({ rules = 1 }: State): number {
  return typeof rules === "number" && Number.isInteger(rules) ? rules : NEWEST_RULES;
}

/** Why neither a reader nor a writer may go on with this line. */
export function versionFault({ rules = 1 }: State): string | undefined {
  if (typeof rules !== "number" || !Number.isInteger(rules) || rules < 1)
    return `rules must be a whole number from 1, not ${JSON.stringify(rules)}`;
  return rules > NEWEST_RULES
    ? `rules ${rules} was written by a newer lehre; this one knows rule sets up to ${NEWEST_RULES}. Upgrade lehre`
    : undefined;
}

export function isFilled(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

export function fieldsOf(value: unknown): State {
  return isRecord(value) ? value : {};
}

export function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.filter(isFilled) : [];
}

export function itemsOf({ scope }: State): { label: string; text: string }[] {
  return textsOf(fieldsOf(scope).in).map((text, at) => ({ label: `S${at + 1}`, text: text.trim() }));
}

/** Undefined if the value is one of the choices. */
export function choiceFault(field: string, value: unknown, choices: readonly string[]): string | undefined {
  if (choices.some((choice) => choice === value)) return undefined;
  return `${field} ${value === undefined ? "is missing; it must" : `is ${JSON.stringify(value)}, but must`} be one of ${choices.join(", ")}`;
}
