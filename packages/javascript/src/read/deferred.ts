import type { Node, Program } from "oxc-parser";
import { unwrapped, walk } from "./syntax.ts";

const FUNCTION = /^(?:FunctionDeclaration|(?:Arrow)?FunctionExpression)$/;

export function isFunction(node: { type: string } | null | undefined): boolean {
  return FUNCTION.test(node?.type ?? "");
}

/** Those of the calls that do not run as their file loads. */
export function deferredAmong(calls: ReadonlySet<Node>, program: Program): Set<Node> {
  const deferred = new Set<Node>();
  const runAtOnce = new Set<Node>();
  const fieldValues = new Set<Node>();
  walk(program, false, (node, isInDeferred) => {
    const isDeferred = isInDeferred || fieldValues.has(node) || (isFunction(node) && !runAtOnce.has(node));
    if (isDeferred && calls.has(node)) deferred.add(node);
    if (isDeferred) return true;
    if (node.type === "CallExpression" || node.type === "NewExpression") {
      for (const each of functionsRunBy(node.callee, node.arguments)) runAtOnce.add(each);
    } else if (node.type === "PropertyDefinition" || node.type === "AccessorProperty") {
      if (node.value && !node.static) fieldValues.add(node.value);
    }
    return false;
  });
  return deferred;
}

/** A function that is called on the spot, with the factory that a UMD wrapper is handed, or that of AMD's `define`. */
function functionsRunBy(callee: Node, given: readonly Node[]): Node[] {
  let called = unwrapped(callee);
  if (called.type === "MemberExpression" && (isNamed(called.property, "call") || isNamed(called.property, "apply")))
    called = unwrapped(called.object);
  if (!isFunction(called) && !isNamed(called, "define")) return [];
  return [called, ...given.map(unwrapped)].filter((each) => !("generator" in each && each.generator));
}

function isNamed(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}
