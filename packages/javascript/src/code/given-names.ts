import type { AnyNode } from "../read/flow-nodes.ts";
import { type Range, unwrapped } from "../read/syntax.ts";
import { chainOf, keyOf } from "./chains.ts";

export interface GivenName {
  readonly name: string;
  readonly at: Range;
  /** The function or class. */
  readonly value: AnyNode;
}

const NAMEABLE = /^(?:(?:Arrow|TSEmptyBody)?Function|Class)Expression$/;

/** The name that a node gives to a function or class expression, as `const f = () => {}` does. */
export function nameGivenBy(node: AnyNode): GivenName | undefined {
  switch (node.type) {
    case "VariableDeclarator":
      return given(node.init, node.id, false);
    case "AssignmentPattern":
      return given(node.right, node.left, false);
    case "AssignmentExpression": {
      const { left, right } = node;
      if (left.type !== "MemberExpression") return given(right, left, false);
      const named = given(right, left.property, left.computed);
      return named && exportedAs(left) === "default" ? undefined : named;
    }
    case "Property":
    case "MethodDefinition":
    case "TSAbstractMethodDefinition":
    case "PropertyDefinition":
    case "AccessorProperty":
      return given(node.value, node.key, node.computed);
    default:
      return undefined;
  }
}

function given(outer: AnyNode | null, key: AnyNode, computed: boolean): GivenName | undefined {
  const value = outer && unwrapped(outer);
  const name = value && NAMEABLE.test(value.type) ? keyOf({ key, computed }) : undefined;
  if (!value || !name) return undefined;
  // A variable's node takes in its annotation.
  const end = key.type === "Identifier" ? key.start + name.length : key.end;
  return { name, at: { start: key.start, end }, value };
}

export function ownNameOf(node: AnyNode): GivenName | undefined {
  return "id" in node && node.id?.type === "Identifier" ? { name: node.id.name, at: node.id, value: node } : undefined;
}

/** `a` for CommonJS's `exports.a` and `module.exports.a`, and `default` for `module.exports`. */
export function exportedAs(target: AnyNode): string | undefined {
  const { name, members } = chainOf(target);
  if (name === "exports") return members.length === 1 ? members[0] : undefined;
  if (name !== "module" || members[0] !== "exports" || members.length > 2) return undefined;
  return members[1] ?? "default";
}
