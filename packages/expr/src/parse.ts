import { Cursor } from "./cursor.ts";
import { Refusal } from "./errors.ts";
import { type Comparison, childrenOf, FUNCTIONS, type Loop, type Node, type Operator } from "./tree.ts";

const MAX_LENGTH = 500;
const MAX_DEPTH = 50;
const COMPARISONS: readonly Comparison[] = ["==", "!=", "<=", ">=", "<", ">", "in", "not in", "is not", "is"];
const CONSTANTS = { True: true, False: false, None: null };

/** The limit on length also bounds the parser's recursion. */
export function parse(source: string): Node {
  if ([...source.slice(0, 2 * MAX_LENGTH + 2)].length > MAX_LENGTH)
    throw new Refusal(`a check may have at most ${MAX_LENGTH} characters`, MAX_LENGTH);
  const cursor = new Cursor(source);
  const tree = tupleOrOne(cursor, expression(cursor), "");
  if (cursor.next.type !== "end") throw cursor.refusal();
  refuseDepth(tree, 1);
  return tree;
}

function refuseDepth(node: Node, depth: number): void {
  if (depth > MAX_DEPTH) throw new Refusal(`a check may be nested at most ${MAX_DEPTH} deep`, node.at);
  for (const child of childrenOf(node)) refuseDepth(child, depth + 1);
}

function expression(cursor: Cursor): Node {
  return joined(cursor, "or", () => joined(cursor, "and", () => negation(cursor)));
}

function joined(cursor: Cursor, type: "and" | "or", operand: () => Node): Node {
  const first = operand();
  const items = [first];
  while (cursor.take(type)) items.push(operand());
  return items.length > 1 ? { type, at: first.at, items } : first;
}

function negation(cursor: Cursor): Node {
  const { at } = cursor.next;
  if (cursor.take("not")) return { type: "not", at, operand: negation(cursor) };
  const sum = (): Node =>
    arithmetic(cursor, ["+", "-"], () => arithmetic(cursor, ["*", "/", "//", "%"], () => signed(cursor)));
  const first = sum();
  const rest: [Comparison, Node][] = [];
  for (let comparison = cursor.take(...COMPARISONS); comparison; comparison = cursor.take(...COMPARISONS)) {
    const operand = sum();
    if (comparison.startsWith("is") && !(operand.type === "constant" && operand.value === null))
      throw new Refusal("`is` is allowed only before None", operand.at);
    rest.push([comparison, operand]);
  }
  return rest.length > 0 ? { type: "compare", at, first, rest } : first;
}

function arithmetic(cursor: Cursor, operators: readonly Operator[], operand: () => Node): Node {
  let left = operand();
  for (let operator = cursor.take(...operators); operator; operator = cursor.take(...operators))
    left = { type: "arithmetic", at: left.at, operator, left, right: operand() };
  return left;
}

function signed(cursor: Cursor): Node {
  const { at } = cursor.next;
  const sign = cursor.take("+", "-");
  if (sign) return { type: sign === "+" ? "plus" : "minus", at, operand: signed(cursor) };
  for (let owner = atom(cursor); ; ) {
    const trailer = cursor.take(".", "[", "(");
    const place = cursor.next.at;
    if (trailer === undefined) return owner;
    if (trailer === "(") owner = call(cursor, owner);
    else if (trailer === ".") owner = { type: "key", at: place, owner, key: cursor.name() };
    else
      owner = {
        type: "index",
        at: place,
        owner,
        index: closed(cursor, tupleOrOne(cursor, expression(cursor), "]"), "]"),
      };
  }
}

function call(cursor: Cursor, callee: Node): Node {
  const name = FUNCTIONS.find((each) => callee.type === "name" && callee.name === each);
  if (!name) throw new Refusal(`only ${FUNCTIONS.join(", ")} may be called`, callee.at);
  const first = cursor.next.text === ")" ? undefined : expression(cursor);
  const loop = first && loopAfter(cursor, first, "generator");
  return closed(
    cursor,
    { type: "call", at: callee.at, name, items: loop ? [loop] : first ? listAfter(cursor, first, ")") : [] },
    ")",
  );
}

function atom(cursor: Cursor): Node {
  const token = cursor.next;
  const { at } = token;
  if (token.type === "literal") {
    cursor.skip();
    let { value } = token;
    for (
      let more = cursor.next;
      typeof value === "string" && more.type === "literal" && typeof more.value === "string";
      more = cursor.next
    ) {
      value += more.value;
      cursor.skip();
    }
    return { type: "constant", at, value };
  }
  const constant = cursor.take("True", "False", "None");
  if (constant) return { type: "constant", at, value: CONSTANTS[constant] };
  const opener = cursor.take("(", "[");
  if (!opener) return { type: "name", at, name: cursor.name() };

  const [closer, type] = opener === "(" ? ([")", "tuple"] as const) : (["]", "list"] as const);
  if (cursor.take(closer)) return { type, at, items: [] };
  const first = expression(cursor);
  const loop = loopAfter(cursor, first, type === "list" ? "comprehension" : "generator");
  return closed(
    cursor,
    loop ??
      (type === "list" ? { type, at, items: listAfter(cursor, first, closer) } : tupleOrOne(cursor, first, closer)),
    closer,
  );
}

function loopAfter(cursor: Cursor, element: Node, type: Loop["type"]): Node | undefined {
  if (!cursor.take("for")) return undefined;
  const { at } = cursor.next;
  const variable = cursor.name();
  if (FUNCTIONS.some((name) => name === variable)) throw new Refusal(`${variable} is the name of a function`, at);
  if (cursor.next.text === ",") throw new Refusal("a `for` may have only one variable", at);
  cursor.expect("in");
  return {
    type,
    at: element.at,
    element,
    variable,
    source: expression(cursor),
    condition: cursor.take("if") && expression(cursor),
  };
}

function listAfter(cursor: Cursor, first: Node, closer: string): Node[] {
  const items = [first];
  while (cursor.take(",") && cursor.next.text !== closer) items.push(expression(cursor));
  return items;
}

function tupleOrOne(cursor: Cursor, first: Node, closer: string): Node {
  return cursor.next.text === "," ? { type: "tuple", at: first.at, items: listAfter(cursor, first, closer) } : first;
}

function closed(cursor: Cursor, node: Node, closer: string): Node {
  cursor.expect(closer);
  return node;
}
