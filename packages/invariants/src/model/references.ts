import { didYouMean, type Fault, type FieldPath } from "@lehre/schema";
import { placeholdersIn, stringsIn } from "../templates.ts";
import { activate, dangling } from "./rules.ts";
import type { Action, Actor, Model, Param, Reader } from "./schema.ts";

const FRESH = ["fresh.id", "fresh.email"];

const fault = (path: FieldPath, message: unknown): Fault[] => (typeof message === "string" ? [{ path, message }] : []);
const under = (lead: FieldPath, faults: readonly Fault[]): Fault[] =>
  faults.map(({ path, message }) => ({ path: [...lead, ...path], message }));

/** What is wrong between the parts of a model that has the right shape. */
export function referenceFaults(model: Model): Fault[] {
  const { actors, actions, state, rules } = model;
  const repeated = (list: string, key: string, names: readonly string[]): Fault[] =>
    names.flatMap((name, at) =>
      fault([list, at, key], names.indexOf(name) < at && `duplicate ${key} ${JSON.stringify(name)}`),
    );
  return [
    ...Object.entries({ actors, actions, state }).flatMap(([list, items]) =>
      repeated(
        list,
        "name",
        items.map(({ name }) => name),
      ),
    ),
    ...repeated(
      "rules",
      "id",
      rules.map(({ id }) => id),
    ),
    ...actors.flatMap((actor, at) => under(["actors", at], actorFaults(actor))),
    ...actions.flatMap((action, at) => under(["actions", at], actionFaults(action, model))),
    ...state.flatMap((reader, at) => under(["state", at], readerFaults(reader, model))),
    // A rule may have been rejected for just such a fault.
    ...rules.flatMap((rule, at) => {
      const active = rule.status === "rejected" ? [] : activate(rule, model);
      return Array.isArray(active) ? under(["rules", at], active) : [];
    }),
  ];
}

/** The placeholders that an actor's setup fills. */
export function capturesOf({ setup }: Pick<Actor, "setup">): string[] {
  return setup.flatMap(({ capture }) => Object.keys(capture).map((name) => `actor.${name}`));
}

function actorFaults({ setup, auth }: Actor): Fault[] {
  return [
    ...setup.flatMap((request, at) =>
      templateFaults(request, ["setup", at], [...FRESH, ...capturesOf({ setup: setup.slice(0, at) })]),
    ),
    ...templateFaults(auth, ["auth"], [...FRESH, ...capturesOf({ setup })]),
  ];
}

function actionFaults({ actor, request, params, requires }: Action, model: Model): Fault[] {
  const captures = model.actors.filter(({ name }) => name === actor).flatMap(capturesOf);
  const names = [
    ...FRESH,
    ...captures,
    ...Object.keys(params).map((name) => `p.${name}`),
    ...requires.map((name) => `ref.${name}`),
  ];
  return [
    ...fault(["actor"], dangling("actor", actor, model.actors)),
    ...templateFaults(request, ["request"], names),
    ...Object.entries(params).flatMap(([name, param]) => fault(["params", name], paramFault(param))),
    ...requires.flatMap((variable, at) => fault(["requires", at], uncaptured(variable, model))),
  ];
}

function readerFaults({ name, each, request }: Reader, model: Model): Fault[] {
  return [
    ...fault(["name"], name === "global" && '"global" is the scope of a rule on all readers'),
    ...fault(["each"], uncaptured(each, model)),
    ...fault(["request", "actor"], request.actor && dangling("actor", request.actor, model.actors)),
    ...templateFaults(request, ["request"], [each]),
  ];
}

function uncaptured(variable: string, { actions }: Model): string | undefined {
  const captured = actions.flatMap(({ capture }) => Object.keys(capture));
  return captured.includes(variable)
    ? undefined
    : `no action captures ${JSON.stringify(variable)}${didYouMean(variable, captured)}`;
}

function paramFault({ int, edges, choice, string }: Param): string | false {
  const [low = 0, high = 0] = int ?? [];
  if ([int, choice, string].filter(Boolean).length !== 1) return "must have exactly one of int, choice and string";
  if (string && (string.values === undefined) === (string.pattern === undefined))
    return "string must have either values or a pattern";
  if (edges && !int) return "only an int has edges";
  if (low > high) return `the range starts at ${low}, above its end`;
  const stray = edges?.find((edge) => edge < low || edge > high);
  return stray !== undefined && `the edge ${stray} is outside the range`;
}

function templateFaults(template: unknown, lead: FieldPath, names: readonly string[]): Fault[] {
  return stringsIn(template, lead).flatMap(([path, text]) => [
    ...fault(path, /:\/\/|^\/\//.test(text) && "may not name a host: requests stay on the app's origin"),
    ...placeholdersIn(text)
      .filter((name) => !names.includes(name) && !/^env\.[A-Za-z_]\w*$/.test(name))
      .flatMap((name) =>
        fault(path, `{{${name}}} means nothing here; there is only ${[...names, "env.NAME"].join(", ")}`),
      ),
  ]);
}
