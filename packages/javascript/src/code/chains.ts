import type { Node } from "oxc-parser";
import type { AnyNode } from "../read/flow-nodes.ts";
import { literalIn } from "../read/imports.ts";
import type { Meaning } from "../read/scopes.ts";
import { unwrapped } from "../read/syntax.ts";

/** An expression or a type's name, as what it starts at and the members that are taken from that. */
export interface Chain {
  readonly root: AnyNode;
  /** Empty if the root is no name. */
  readonly name: string;
  readonly members: readonly string[];
  /** Set if the root is `require("m")`, `await import("m")`, or `import("m")` in a type. */
  readonly module?: string;
  /** The nodes that it is made of, so that none of them is taken for a chain of its own. */
  readonly parts: readonly AnyNode[];
  /** After a root that is neither a name nor a module, it starts at its first member. */
  readonly start: number;
}

export function chainOf(outer: AnyNode): Chain {
  const members: string[] = [];
  const parts: AnyNode[] = [];
  let root = unwrapped(outer);
  let { start } = root;
  const head = start;
  for (let step = stepOf(root); step; step = stepOf(root)) {
    parts.push(root);
    if (step.member) {
      members.push(step.member);
      start = step.start;
    }
    root = unwrapped(step.from);
  }
  if (root.type === "MetaProperty") members.push(root.property.name);
  members.reverse();
  if (root.type === "TSImportType" && root.qualifier) {
    const qualifier = chainOf(root.qualifier);
    members.unshift(qualifier.name, ...qualifier.members);
  }
  const [name, module] = [nameOf(root), moduleOf(root)];
  if (name === "" && module === undefined) return { root, name, members, parts, start };
  return { root, name, members, module, parts: [...parts, root], start: head };
}

function stepOf(node: AnyNode): { from: AnyNode; member?: string; start: number } | undefined {
  const step = (from: AnyNode, key: AnyNode, computed = false) => {
    const member = keyOf({ key, computed });
    return member ? { from, member, start: key.start } : undefined;
  };
  switch (node.type) {
    case "MemberExpression":
      return step(node.object, node.property, node.computed);
    case "JSXMemberExpression":
      return step(node.object, node.property);
    case "TSQualifiedName":
      return step(node.left, node.right);
    case "QualifiedTypeIdentifier":
    case "QualifiedTypeofIdentifier":
      return step(node.qualification, node.id);
    case "MatchMemberPattern":
      return step(node.base, node.property);
    case "MatchIdentifierPattern":
      return { from: node.id, start: node.start };
    default:
      return undefined;
  }
}

/** Undefined for a key that is known only at run time. */
export function keyOf({ key, computed }: { key: AnyNode; computed?: boolean }): string | undefined {
  if (!computed && key.type === "PrivateIdentifier") return `#${key.name}`;
  if (!computed && (key.type === "Identifier" || key.type === "JSXIdentifier")) return key.name;
  return literalIn(key);
}

function nameOf(root: AnyNode): string {
  switch (root.type) {
    case "Identifier":
    case "JSXIdentifier":
      return root.name;
    case "ThisExpression":
      return "this";
    case "Super":
      return "super";
    // So `import.meta.env` can be banned as a global is.
    case "MetaProperty":
      return root.meta.name;
    default:
      return "";
  }
}

function moduleOf(root: AnyNode): string | undefined {
  if (root.type === "TSImportType") return literalIn(root.source);
  if (root.type === "AwaitExpression") return importedBy(root.argument);
  if (root.type !== "CallExpression" || root.callee.type !== "Identifier" || root.callee.name !== "require")
    return undefined;
  return root.arguments[0] && literalIn(root.arguments[0]);
}

/** The module that `import("m")` promises. */
export function importedBy(promise: AnyNode): string | undefined {
  const node = unwrapped(promise);
  return node.type === "ImportExpression" ? literalIn(node.source) : undefined;
}

/** How the first name of a TypeScript type is looked up. */
export function meaningInType({ members }: Chain): Meaning {
  return members.length > 0 ? "namespace" : "type";
}

/** One thing that a pattern takes from a value. */
export interface Taken {
  readonly path: readonly string[];
  /** The key, or else what stands in its place. */
  readonly at: AnyNode;
  /** What gets the value at `path`. Absent if that is only searched, as by a computed key. */
  readonly target?: AnyNode;
}

export function takenBy(pattern: AnyNode, path: readonly string[] = [], at = pattern): Taken[] {
  if (pattern.type === "AssignmentPattern") return takenBy(pattern.left, path, at);
  if (pattern.type !== "ObjectPattern") return [{ path, at, target: pattern }];
  if (pattern.properties.length === 0) return [{ path, at }];
  return pattern.properties.flatMap((property: Node): Taken[] => {
    if (property.type === "RestElement") return [{ path, at: property, target: property.argument }];
    if (property.type !== "Property") return [];
    const key = keyOf(property);
    return key ? takenBy(property.value, [...path, key], property.key) : [{ path, at: property.key }];
  });
}
