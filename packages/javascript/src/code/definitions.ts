import type { DefinitionFact, Reference } from "@lehre/schema";
import type { Class, Decorator, Program } from "oxc-parser";
import type { AnyNode } from "../read/flow-nodes.ts";
import { lookUp, type Meaning, partsOf, type Scope, targetsIn } from "../read/scopes.ts";
import { unwrapped } from "../read/syntax.ts";
import { chainOf, keyOf, meaningInType } from "./chains.ts";
import type { Collector, Source } from "./collector.ts";
import { exportedAs, type GivenName, nameGivenBy, ownNameOf } from "./given-names.ts";

interface FoundClass extends GivenName {
  readonly value: Class;
  readonly scope: Scope;
  readonly qualified: string | undefined;
  readonly members: Set<string>;
}

/** A definition, and for a class its methods. */
export type Defined = readonly [DefinitionFact, ...DefinitionFact[]];

const FUNCTION = /^(?:(?:Arrow)?FunctionExpression|(?:Function|Component|Hook)Declaration|TSDeclareFunction)$/;

export function definitionCollector({ origins, spanOf }: Source): Collector<Defined[]> {
  const functions = new Map<string, GivenName>();
  const classes = new Map<AnyNode, FoundClass>();
  const names = new Map<AnyNode, GivenName>();
  /** The classes that another file can name. */
  const reachable = new Set<AnyNode>();
  /** By the bodies and methods in which `this` belongs to the class. */
  const membersOfThis = new Map<AnyNode, Set<string>>();

  function addStatements(statements: Program["body"], isTop: boolean): void {
    for (const named of statements.flatMap(definedBy)) {
      names.set(named.value, named);
      reachable.add(named.value);
      if (isTop && FUNCTION.test(named.value.type) && isBetter(named, functions.get(named.name)))
        functions.set(named.name, named);
    }
  }

  function addClass(value: Class, scope: Scope): void {
    const named = names.get(value) ?? ownNameOf(value) ?? { name: "(anonymous)", at: headerOf(value) };
    const members = new Set<string>();
    membersOfThis.set(value.body, members);
    for (const member of value.body.body) {
      if (!("key" in member)) continue;
      if ("kind" in member) membersOfThis.set(member.value, members);
      if ("kind" in member && member.kind === "constructor") {
        const properties = member.value.params.filter(({ type }) => type === "TSParameterProperty");
        for (const id of properties.flatMap(targetsIn)) if (id.type === "Identifier") members.add(id.name);
      } else members.add(keyOf(member) ?? "");
    }
    members.delete("");
    const qualified = reachable.has(value) ? qualify(named.name, scope) : undefined;
    classes.set(value, { ...named, value, scope, qualified, members });
  }

  function addAssigned(target: AnyNode, from: Scope): void {
    const { name, members } = chainOf(target);
    if (name !== "this" || members.length !== 1) return;
    let scope: Scope | undefined = from;
    while (scope && (!scope.owner || scope.owner.type === "ArrowFunctionExpression")) scope = scope.outer;
    if (scope?.owner && members[0]) membersOfThis.get(scope.owner)?.add(members[0]);
  }

  function referenceTo(outer: AnyNode, scope: Scope, meaning?: Meaning): Reference | [] {
    let node = unwrapped(outer);
    while (node.type === "CallExpression" && chainOf(node).module === undefined) node = unwrapped(node.callee);
    const chain = chainOf(node);
    return chain.parts.length > 0 ? origins.referenceOf(chain, scope, meaning ?? meaningInType(chain)) : [];
  }

  function basesOf({ value, scope }: FoundClass): Reference[] {
    const implemented = (value.implements ?? []).flatMap((each: AnyNode) => {
      if (each.type === "ClassImplements") return referenceTo(each.id, scope, "any");
      return each.type === "TSClassImplements" ? referenceTo(each.expression, scope) : [];
    });
    return [value.superClass ? referenceTo(value.superClass, scope, "typeof") : [], implemented].flat();
  }

  /** A base in a function or namespace has no origin by which it could be followed, so its heir stands in for it. */
  function withLocalAncestors(start: FoundClass): FoundClass[] {
    const line = new Set([start]);
    for (const { value, scope } of line) {
      const base = value.superClass && unwrapped(value.superClass);
      if (base?.type !== "Identifier") continue;
      const found = lookUp(base.name, scope, ({ meanings }) => meanings.includes("value"));
      const by = found?.scope.outer && found.declarations[0]?.by[0];
      const ancestor = by && classes.get(nameGivenBy(by)?.value ?? by);
      if (ancestor) line.add(ancestor);
    }
    return [...line];
  }

  function factsOf(found: FoundClass): Defined {
    const { name, at, value, scope, qualified } = found;
    const line = withLocalAncestors(found);
    const called = (decorators: readonly Decorator[] = []): Reference[] =>
      decorators.flatMap(({ expression }) => referenceTo(expression, scope, "value"));
    return [
      {
        type: "class",
        name,
        span: spanOf(at),
        decorators: called(value.decorators),
        ...(qualified !== undefined && { qualified }),
        bases: line.flatMap(basesOf),
        members: [...new Set(line.flatMap(({ members }) => [...members]))],
      },
      ...methodsOf(value).map(
        (each): DefinitionFact => ({
          type: "method",
          name: each.name,
          span: spanOf(each.at),
          decorators: called(each.decorators),
        }),
      ),
    ];
  }

  return {
    visit(node, scope) {
      const named = nameGivenBy(node);
      if (named?.value.type === "ClassExpression" && !names.has(named.value)) names.set(named.value, named);
      if (node.type === "Program" || node.type === "TSModuleBlock") addStatements(node.body, node.type === "Program");
      else if (node.type === "ClassDeclaration" || node.type === "ClassExpression") addClass(node, scope);
      else if (node.type === "AssignmentExpression") for (const each of targetsIn(node.left)) addAssigned(each, scope);
    },
    finish: () => [
      ...[...functions.values()].map(
        ({ name, at }): Defined => [{ type: "function", name, span: spanOf(at), decorators: [] }],
      ),
      ...[...classes.values()].map(factsOf),
    ],
  };
}

/** The functions and classes that a statement gives a name in its file or namespace. */
function definedBy(statement: AnyNode): GivenName[] {
  switch (statement.type) {
    case "ExportNamedDeclaration": {
      const { declaration } = statement;
      if (declaration?.type === "TSDeclareFunction") return [ownNameOf(declaration) ?? []].flat();
      return declaration ? definedBy(declaration) : [];
    }
    case "ExportDefaultDeclaration":
      return definedAsDefault(statement.declaration);
    case "TSExportAssignment":
      return definedAsDefault(statement.expression);
    case "VariableDeclaration":
      return statement.declarations.flatMap((each) => nameGivenBy(each) ?? []);
    case "ExpressionStatement": {
      const { expression } = statement;
      if (expression.type !== "AssignmentExpression") return [];
      const name = exportedAs(expression.left);
      if (name !== "default") return name ? [nameGivenBy(expression) ?? []].flat() : [];
      const value = unwrapped(expression.right);
      if (value.type !== "ObjectExpression") return definedAsDefault(value);
      return value.properties.flatMap((each) => nameGivenBy(each) ?? []);
    }
    default:
      // `declare function` speaks of one that is defined elsewhere.
      return statement.type === "TSDeclareFunction" && statement.declare ? [] : [ownNameOf(statement) ?? []].flat();
  }
}

/** A class needs a name for its heirs to find it by. A function without one is no definition. */
function definedAsDefault(outer: AnyNode): GivenName[] {
  const value = unwrapped(outer);
  const own = ownNameOf(value);
  if (own) return [own];
  const isClass = value.type === "ClassDeclaration" || value.type === "ClassExpression";
  return isClass ? [{ name: "default", at: headerOf(value), value }] : [];
}

function headerOf({ start, body }: Class): GivenName["at"] {
  return { start, end: body.start + 1 };
}

function qualify(name: string, from: Scope): string {
  let qualified = name;
  for (let scope: Scope | undefined = from; scope; scope = scope.outer)
    if (scope.owner?.type === "TSModuleDeclaration")
      qualified = [...partsOf(scope.owner.id).map((part) => part.name), qualified].join(".");
  return qualified;
}

/** Of overloads, the one with a body stands for all. */
function isBetter(named: GivenName, known: GivenName | undefined): boolean {
  const hasBody = ({ value }: GivenName): boolean => "body" in value && Boolean(value.body);
  return !known || (hasBody(named) && !hasBody(known));
}

/** A getter and its setter are one, since only one of them may be decorated. */
function methodsOf({ body }: Class): (GivenName & { decorators: Decorator[] })[] {
  const methods = new Map<string, GivenName & { decorators: Decorator[] }>();
  for (const member of body.body) {
    const named = nameGivenBy(member);
    if (!named || named.value.type === "ClassExpression" || !("key" in member)) continue;
    if ("kind" in member && member.kind === "constructor") continue;
    const key = `${member.static} ${named.name}`;
    const known = methods.get(key);
    const decorators = [...(known?.decorators ?? []), ...(member.decorators ?? [])];
    methods.set(key, { ...(known && !isBetter(named, known) ? known : named), decorators });
  }
  return [...methods.values()];
}
