import type { DefinitionFact, Span } from "@lehre/schema";
import type { Statement } from "../lexical/statement.ts";
import type { Lookup } from "./lookup.ts";
import type { NamedFile, Placed } from "./named-file.ts";
import { pathOf, type Scope } from "./scopes.ts";

/** A definition whose names are still to be looked up. */
export interface Defined {
  readonly scope: Scope;
  readonly header: Statement;
  readonly decorators: readonly Placed[];
  readonly bases: readonly Placed[];
}

const RECEIVERS: ReadonlySet<string> = new Set(["self", "cls"]);

export function definedIn(named: NamedFile): Defined[] {
  const subjectsOf = (statement: Statement): Placed[] =>
    named.chainsIn(statement).filter(({ chain }) => chain.isSubject);
  return [...named.scopes.opened].flatMap(([header, scope]) => {
    const isClass = scope.kind === "class";
    if (!isClass && scope.parent?.kind === "function") return [];
    return {
      scope,
      header,
      decorators: scope.decorators.flatMap(subjectsOf),
      bases: isClass ? subjectsOf(header) : [],
    };
  });
}

export function definitionsOf(
  defined: readonly Defined[],
  named: NamedFile,
  lookup: Lookup,
  spanOf: (from: number, to: number) => Span,
): DefinitionFact[] {
  const members = membersByClass(named);
  const places = new Map<Scope | undefined, number>(defined.map(({ scope }, at) => [scope, at]));
  return defined.map(({ scope, header, decorators, bases }) => {
    const common = {
      name: scope.name,
      span: spanOf(header.start + scope.range.from, header.start + scope.range.to),
      decorators: decorators.map((each) => lookup.referenceOf(each)),
    };
    if (scope.kind === "function") {
      const owner = places.get(scope.parent);
      return owner === undefined ? { type: "function", ...common } : { type: "method", ...common, owner };
    }
    return {
      type: "class",
      ...common,
      ...(scope.runsWith && { qualified: pathOf(scope).join(".") }),
      bases: bases.map((each) => lookup.referenceOf(each)),
      members: [...(members.get(scope) ?? [])],
    };
  });
}

/** A function has the set of the class around it, and adds to that. */
function membersByClass(named: NamedFile): Map<Scope | undefined, Set<string>> {
  const found = new Map<Scope | undefined, Set<string>>();
  for (const scope of named.scopes.opened.values()) {
    const members = scope.kind === "class" ? new Set<string>() : found.get(scope.parent);
    if (!members) continue;
    found.set(scope, members);
    if (scope.kind === "class") {
      for (const { name } of named.bindingsOf(scope.statements)) if (!scope.declared.has(name)) members.add(name);
      continue;
    }
    for (const statement of scope.statements) {
      for (const step of named.stepsOf(statement, RECEIVERS)) {
        if (step.kind !== "chain" || !step.isTarget || !RECEIVERS.has(step.name)) continue;
        const [member, ...deeper] = step.members;
        if (member !== undefined && deeper.length === 0) members.add(member);
      }
    }
  }
  return found;
}
