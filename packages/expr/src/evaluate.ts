import { calculate } from "./arithmetic.ts";
import { type Budget, limitElements } from "./budget.ts";
import { compare } from "./compare.ts";
import { Failure } from "./errors.ts";
import { callFunction } from "./functions.ts";
import type { Loop, Node } from "./tree.ts";
import { Generator, isTruthy, numberOf, sequenceOf, Tuple, typeName, type Value } from "./values.ts";

type Scope = (name: string) => Value;

export function evaluate(node: Node, scope: Scope, budget: Budget): Value {
  const of = (child: Node): Value => evaluate(child, scope, budget);
  switch (node.type) {
    case "constant":
      return node.value;
    case "name":
      return scope(node.name);
    case "list":
      return node.items.map(of);
    case "tuple":
      return new Tuple(node.items.map(of));
    case "and":
    case "or": {
      let value: Value = null;
      for (const item of node.items) {
        value = of(item);
        if (isTruthy(value) === (node.type === "or")) break;
      }
      return value;
    }
    case "not":
      return !isTruthy(of(node.operand));
    case "plus":
    case "minus": {
      const operand = of(node.operand);
      const number = numberOf(operand);
      if (number === undefined) throw new Failure(`${typeName(operand)} cannot have a sign`);
      return node.type === "plus" ? number : -number;
    }
    case "arithmetic":
      return calculate(node.operator, of(node.left), of(node.right), budget);
    case "compare": {
      let left = of(node.first);
      return node.rest.every(([comparison, operand]) => {
        const earlier = left;
        left = of(operand);
        return compare(comparison, earlier, left, budget);
      });
    }
    case "key":
      return itemOf(of(node.owner), node.key, budget);
    case "index":
      return itemOf(of(node.owner), of(node.index), budget);
    case "call":
      return callFunction(node.name, node.items.map(of), budget);
    case "comprehension":
    case "generator": {
      const source = of(node.source);
      const items = sequenceOf(source);
      if (!items) throw new Failure(`\`for\` needs a list or a tuple, not ${typeName(source)}`);
      limitElements(items.length);
      const elements = loop(node, items, scope, budget);
      return node.type === "generator" ? new Generator(elements) : [...elements];
    }
  }
}

function* loop(
  { variable, element, condition }: Loop,
  items: readonly Value[],
  outer: Scope,
  budget: Budget,
): IterableIterator<Value> {
  // One variable for all turns, as in Python: an inner generator sees its latest value.
  let current: Value = null;
  const scope: Scope = (name) => (name === variable ? current : outer(name));
  for (current of items) {
    budget.spend(1);
    if (!condition || isTruthy(evaluate(condition, scope, budget))) yield evaluate(element, scope, budget);
  }
}

function itemOf(owner: Value, key: Value, budget: Budget): Value {
  if (typeof owner === "string") budget.spend(owner.length);
  const position = numberOf(key);
  const items = typeof owner === "string" ? [...owner] : sequenceOf(owner);
  const item =
    typeof position === "bigint"
      ? items?.at(Number(position))
      : owner instanceof Map && typeof key === "string"
        ? owner.get(key)
        : undefined;
  if (item !== undefined) return item;
  const what = typeof key === "string" ? `key ${JSON.stringify(key)}` : `index ${position ?? typeName(key)}`;
  throw new Failure(`${owner === null ? "None" : `this ${typeName(owner)}`} has no ${what}`);
}
