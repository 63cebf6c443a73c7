import type { Construct } from "@lehre/schema";
import type { Node } from "web-tree-sitter";
import { childrenOf, type Parsed, type Range, withoutParentheses } from "./parsed.ts";

export interface FoundConstruct {
  readonly name: Construct;
  readonly range: Range;
}

export const CONSTRUCT_NODES: string[] = [
  "call",
  "except_clause",
  "global_statement",
  "assert_statement",
  "default_parameter",
  "typed_default_parameter",
];

const BROAD_EXCEPTION = /^(?:builtins\.)?(?:Base)?Exception$/;
const MUTABLE_FACTORY = /^(?:builtins\.)?(?:list|dict|set|bytearray)$/;
const MUTABLE_DISPLAY = /^(?:list|dictionary|set)(?:_comprehension)?$/;

/** The construct that a node of one of the `CONSTRUCT_NODES` types is, if any. */
export function constructAt(node: Node, parsed: Parsed): FoundConstruct | undefined {
  switch (node.type) {
    case "call":
      return calleeOf(node, parsed) === "print" ? { name: "print-call", range: parsed.rangeOf(node) } : undefined;
    case "global_statement":
      return { name: "global-statement", range: parsed.whole };
    case "assert_statement":
      return { name: "assert-statement", range: parsed.whole };
    case "except_clause": {
      const caught = node.firstNamedChild;
      if (!caught || caught.type === "block") return { name: "bare-except", range: parsed.whole };
      return catchesEverything(caught, parsed) ? { name: "broad-except", range: parsed.whole } : undefined;
    }
    default: {
      const value = withoutParentheses(node.childForFieldName("value"));
      return value && isMutable(value, parsed)
        ? { name: "mutable-default-arg", range: parsed.rangeOf(value) }
        : undefined;
    }
  }
}

export function calleeOf(call: Node, { nameOf }: Parsed): string {
  return nameOf(call.childForFieldName("function")) ?? "";
}

function catchesEverything(caught: Node, { nameOf }: Parsed): boolean {
  const pending = [caught];
  for (const each of pending) {
    const node = withoutParentheses(each);
    if (node?.type === "tuple") for (const member of childrenOf(node)) pending.push(member);
    else if (BROAD_EXCEPTION.test(nameOf(node) ?? "")) return true;
  }
  return false;
}

function isMutable(value: Node, parsed: Parsed): boolean {
  return value.type === "call" ? MUTABLE_FACTORY.test(calleeOf(value, parsed)) : MUTABLE_DISPLAY.test(value.type);
}
