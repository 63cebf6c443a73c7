import type { Origin } from "@lehre/schema";
import type { AnyNode } from "../read/flow-nodes.ts";
import { partsOf, type Scope, targetsIn } from "../read/scopes.ts";
import { unwrapped } from "../read/syntax.ts";
import { chainOf, keyOf } from "./chains.ts";
import type { Collector, Source } from "./collector.ts";
import { exportedAs, ownNameOf } from "./given-names.ts";
import { reexportsOf } from "./reexports.ts";

/** A name with what it stands for, or the module of a star. */
export type Exported = { readonly name: string; readonly origins: readonly Origin[] } | { readonly star: string };

export function exportCollector({ code, origins }: Source): Collector<Exported[]> {
  const found: { start: number; resolve: () => Exported[] }[] = [];

  function named(name: string, outer: AnyNode, scope: Scope): Exported {
    const value = unwrapped(outer);
    const chain = chainOf(value);
    const imports = origins.importsAt(chain, scope, "any");
    if (imports.length > 0) return { name, origins: imports };
    const isTop = origins.referenceOf(chain, scope, "any").origins[0]?.kind === "top" && chain.members.length === 0;
    const own = name === "default" ? ownNameOf(value)?.name : undefined;
    return { name, origins: [{ kind: "top", name: isTop ? chain.name : (own ?? name) }] };
  }

  function starsOf(value: AnyNode, scope: Scope): Exported[] {
    const imports = origins.importsAt(chainOf(value), scope, "any");
    return imports.flatMap(({ module, path }) => (path.length === 0 ? { star: module } : []));
  }

  /** Of `module.exports = …` and `export = …`. */
  function whole(outer: AnyNode, scope: Scope): Exported[] {
    const value = unwrapped(outer);
    if (value.type !== "ObjectExpression") return [named("default", value, scope), ...starsOf(value, scope)];
    return value.properties.flatMap((each) => {
      if (each.type === "SpreadElement") return starsOf(each.argument, scope);
      const key = keyOf(each);
      return key ? named(key, each.value, scope) : [];
    });
  }

  function ofStatement(node: AnyNode, scope: Scope): Exported[] {
    const reexports = reexportsOf(node, code);
    if (reexports.length > 0)
      return reexports.map(({ name, origin }) =>
        name === undefined ? { star: origin.module } : { name, origins: [origin] },
      );
    switch (node.type) {
      case "ExportNamedDeclaration":
        return [
          ...node.specifiers.map(({ exported, local }) => named(keyOf({ key: exported }) ?? "", local, scope)),
          ...declaredBy(node.declaration).map((id) => named(keyOf({ key: id }) ?? "", id, scope)),
        ];
      case "ExportDefaultDeclaration":
        return [named("default", node.declaration, scope)];
      case "TSExportAssignment":
        return whole(node.expression, scope);
      default:
        return [];
    }
  }

  function ofAssignment(name: string, target: AnyNode, assigned: AnyNode, scope: Scope): Exported[] {
    const chain = chainOf(target);
    if (origins.referenceOf(chain, scope).origins[0]?.kind !== "global") return [];
    // `module.exports = exports = a`
    let value = unwrapped(assigned);
    while (value.type === "AssignmentExpression") value = unwrapped(value.right);
    return chain.members.join() === "exports" && chain.name === "module"
      ? whole(value, scope)
      : [named(name, value, scope)];
  }

  return {
    visit(node, scope, parent) {
      const { start } = node;
      if (parent?.type === "Program") found.push({ start, resolve: () => ofStatement(node, scope) });
      if (node.type !== "AssignmentExpression" || node.operator !== "=") return;
      const name = exportedAs(node.left);
      if (name) found.push({ start, resolve: () => ofAssignment(name, node.left, node.right, scope) });
    },
    finish: () => found.sort((a, b) => a.start - b.start).flatMap(({ resolve }) => resolve()),
  };
}

function declaredBy(declaration: AnyNode | null): AnyNode[] {
  if (declaration?.type === "VariableDeclaration") return declaration.declarations.flatMap(({ id }) => targetsIn(id));
  if (declaration?.type === "TSModuleDeclaration" && declaration.kind === "global") return [];
  return declaration && "id" in declaration && declaration.id ? partsOf(declaration.id).slice(0, 1) : [];
}
