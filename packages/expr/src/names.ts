import { Refusal } from "./errors.ts";
import { childrenOf, type Node } from "./tree.ts";

/** What is known of a value before there is one: its fields, or its items. Null is anything. */
export type Shape = { readonly fields: ReadonlyMap<string, Shape> } | { readonly items: Shape } | null;

/** Refuses an unknown name or field, and adds each path that is read, such as `order.paid`, to `uses`. */
export function shapeOf(
  node: Node,
  scope: ReadonlyMap<string, Shape>,
  uses: Set<string>,
  free = new Set(scope.keys()),
): Shape {
  const inner = (child: Node): Shape => shapeOf(child, scope, uses, free);
  if (node.type === "name") {
    if (free.has(node.name)) uses.add(node.name);
    return known(scope, node.name, "name", node.at);
  }
  if (node.type === "key" || node.type === "index") {
    if (node.type === "index") inner(node.index);
    const key = node.type === "key" ? node.key : node.index.type === "constant" && node.index.value;
    if (node.owner.type === "name" && free.has(node.owner.name) && typeof key === "string")
      uses.add(`${node.owner.name}.${key}`);
    const owner = inner(node.owner);
    if (owner && "items" in owner && typeof key === "string")
      throw new Refusal(`this is a list, so it has no field ${key}`, node.at);
    if (owner && "items" in owner) return owner.items;
    return owner && typeof key === "string" ? known(owner.fields, key, "field", node.at) : null;
  }
  if ("element" in node) {
    const source = inner(node.source);
    const within = new Map(scope).set(node.variable, source && "items" in source ? source.items : null);
    const stillFree = new Set([...free].filter((name) => name !== node.variable));
    if (node.condition) shapeOf(node.condition, within, uses, stillFree);
    return { items: shapeOf(node.element, within, uses, stillFree) };
  }
  for (const child of childrenOf(node)) inner(child);
  return null;
}

function known(choices: ReadonlyMap<string, Shape>, name: string, what: string, at: number): Shape {
  const shape = choices.get(name);
  if (shape !== undefined) return shape;
  throw new Refusal(
    `unknown ${what} ${name}${choices.size > 0 ? `; here there is only ${[...choices.keys()].join(", ")}` : ""}`,
    at,
  );
}
