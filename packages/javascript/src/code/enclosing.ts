import type { AnyNode } from "../read/flow-nodes.ts";
import type { Scope } from "../read/scopes.ts";
import { nameGivenBy, ownNameOf } from "./given-names.ts";

/** Once it has seen every node, gives the names of the functions and classes around a scope, outermost first. */
export function enclosingNames(): { visit(node: AnyNode): void; of(scope: Scope): readonly string[] } {
  const given = new Map<AnyNode, string>();
  const classes = new Map<AnyNode, AnyNode>();
  const known = new Map<Scope, readonly string[]>();

  /** `const f = function g() {}` has two. */
  function namesOf(owner: AnyNode): string[] {
    if (owner.type === "TSModuleDeclaration") return [];
    const node = classes.get(owner) ?? owner;
    return [...new Set([given.get(node), ownNameOf(node)?.name])].filter((name) => name !== undefined);
  }

  return {
    visit(node) {
      const named = nameGivenBy(node);
      if (named) given.set(named.value, named.name);
      if (node.type === "ClassDeclaration" || node.type === "ClassExpression") classes.set(node.body, node);
    },
    of(from) {
      const unknown: Scope[] = [];
      let scope: Scope | undefined = from;
      for (; scope && !known.has(scope); scope = scope.outer) unknown.push(scope);
      let names = (scope && known.get(scope)) ?? [];
      for (const each of unknown.reverse()) {
        const own = each.owner ? namesOf(each.owner) : [];
        if (own.length > 0) names = [...names, ...own];
        known.set(each, names);
      }
      return names;
    },
  };
}
