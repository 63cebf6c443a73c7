import { childrenOf, type Parsed, withoutParentheses } from "./parsed.ts";

/** The header's body runs only under a type checker: its condition is the flag, or needs it through `and`. */
export function requiresFlag({ root, nameOf }: Parsed, flags: ReadonlySet<string>): boolean {
  const pending = [root.firstNamedChild?.childForFieldName("condition")];
  for (const each of pending) {
    const node = withoutParentheses(each);
    if (node?.type === "boolean_operator" && node.childForFieldName("operator")?.type === "and") {
      pending.push(...childrenOf(node));
    } else if (isFlag(nameOf(node), flags)) {
      return true;
    }
  }
  return false;
}

/** The `X` of `X = TYPE_CHECKING`. */
export function flagAssignedBy({ root, nameOf }: Parsed, flags: ReadonlySet<string>): string | undefined {
  const assignment = root.firstNamedChild?.firstNamedChild;
  if (assignment?.type !== "assignment" || !isFlag(nameOf(assignment.childForFieldName("right")), flags))
    return undefined;
  return nameOf(assignment.childForFieldName("left"));
}

export function isFlag(name: string | undefined, flags: ReadonlySet<string>): boolean {
  return name !== undefined && (flags.has(name) || name.endsWith(".TYPE_CHECKING"));
}
