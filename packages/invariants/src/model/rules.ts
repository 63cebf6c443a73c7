import { type Check, compileCheck, type Shape } from "@lehre/expr";
import { didYouMean, type Fault } from "@lehre/schema";
import type { SavedRule } from "../results.ts";
import type { Model, Reader } from "./schema.ts";

/** A rule with its check compiled. */
export interface ActiveRule extends SavedRule {
  readonly compiled: Check;
}

export function dangling(what: string, name: string, known: readonly { name: string }[]): string | undefined {
  const names = known.map((each) => each.name);
  return names.includes(name) ? undefined : `there is no ${what} ${JSON.stringify(name)}${didYouMean(name, names)}`;
}

/** Paths start at the rule. */
export function activate(rule: SavedRule, model: Model): ActiveRule | Fault[] {
  const { id, text, kind, scope, when, check } = rule;
  const faults = [
    [
      "when",
      kind === "response"
        ? !when && "is missing; a response rule names its action"
        : when && "is for response rules only",
    ],
    ["when.action", when && dangling("action", when.action, model.actions)],
    ["when.actor", when?.actor && dangling("actor", when.actor, model.actors)],
    ["scope", scope !== "global" && dangling("state reader", scope, model.state)],
  ].flatMap(([field, message]) => (typeof message === "string" ? { path: String(field).split("."), message } : []));
  if (faults.length > 0) return faults;

  const compiled = compileCheck(check, namesFor(rule, model));
  if ("run" in compiled) return { id, text, kind, scope, when, check, compiled };
  const rest = JSON.stringify(check.slice(compiled.column - 1, compiled.column + 19));
  return [
    {
      path: ["check"],
      message: `the check of rule ${id} is refused at its column ${compiled.column} (${rest}): ${compiled.refused}`,
    },
  ];
}

function namesFor({ kind, scope }: SavedRule, { state }: Model): Map<string, Shape> {
  const withFields = (names: readonly string[]): Shape => ({ fields: new Map(names.map((name) => [name, null])) });
  const entity = ({ fields }: Reader): Shape => withFields(Object.keys(fields));
  if (kind === "response") return new Map([["response", withFields(["status", "json"])]]);
  if (scope === "global") return new Map(state.map((reader) => [reader.name, { items: entity(reader) }]));
  return new Map(state.filter(({ name }) => name === scope).map((reader) => [scope, entity(reader)]));
}

export function approvedRules(model: Model): ActiveRule[] {
  return model.rules
    .filter(({ status }) => status === "approved")
    .flatMap((rule) => {
      const active = activate(rule, model);
      return Array.isArray(active) ? [] : active;
    });
}

/** The readers whose entities a state rule looks at. */
export function readersOf({ kind, scope, compiled }: ActiveRule, { state }: Model): Reader[] {
  return kind === "state"
    ? state.filter(({ name }) => name === scope || (scope === "global" && compiled.uses.has(name)))
    : [];
}
