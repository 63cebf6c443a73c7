import type { ConstructFact, ScriptConstruct } from "@lehre/schema";
import type { AnyNode } from "../read/flow-nodes.ts";
import { ignoreComments } from "../read/ignore-comments.ts";
import type { Range, Syntax } from "../read/syntax.ts";
import { chainOf, keyOf } from "./chains.ts";
import type { Collector, Source } from "./collector.ts";
import { reexportsOf } from "./reexports.ts";

export function constructCollector({ code, spanOf }: Source, syntax: Syntax): Collector<ConstructFact[]> {
  const found: ConstructFact[] = [];
  const add = (name: ScriptConstruct, at: Range): void => void found.push({ name, span: spanOf(at) });

  /** Those in `declare module "m"` describe another module, so they are left out. */
  function visitExport(node: AnyNode): void {
    if (node.type === "ExportAllDeclaration") add("wildcard-export", node);
    if (node.type === "ExportDefaultDeclaration" || (node.type === "DeclareExportDeclaration" && node.default)) {
      // A class's decorators may stand between, or before.
      add("default-export", { start: node.start, end: code.indexOf("default", node.start) + "default".length });
    } else if (node.type === "ExportNamedDeclaration") {
      for (const each of node.specifiers) if (keyOf({ key: each.exported }) === "default") add("default-export", each);
    } else for (const { name, at } of reexportsOf(node, code)) if (name === "default") add("default-export", at);
  }

  function visit(node: AnyNode): void {
    switch (node.type) {
      case "TSAnyKeyword":
      case "AnyTypeAnnotation":
        add("any", node);
        break;
      case "TSAsExpression":
      case "TSTypeAssertion":
      case "AsExpression":
      case "TypeCastExpression": {
        const type = node.typeAnnotation;
        if (type.type !== "TSTypeReference" || chainOf(type.typeName).name !== "const") add("type-assertion", type);
        break;
      }
      case "TSNonNullExpression":
        add("non-null-assertion", { start: node.end - 1, end: node.end });
        break;
      case "TSEnumDeclaration":
      case "EnumDeclaration":
      case "DeclareEnum":
        add("enum", node.id);
        break;
      case "ClassDeclaration":
      case "ClassExpression":
        add("class", node.id ?? { start: node.start, end: node.body.start + 1 });
        break;
      case "DeclareClass":
        add("class", node.id);
        break;
      case "TSInterfaceDeclaration":
      case "InterfaceDeclaration":
      case "DeclareInterface":
        add("interface", node.id);
        break;
      case "TSModuleDeclaration":
        if (node.kind !== "global" && node.id.type !== "Literal") add("namespace", node.id);
        break;
      case "DeclareNamespace":
        add("namespace", node.id);
        break;
      // As for ESLint's no-empty, a comment in the block says that it is meant.
      case "CatchClause":
        if (code.slice(node.body.start + 1, node.body.end - 1).trim() === "") add("empty-catch", node);
    }
  }

  return {
    visit(node, _scope, parent) {
      if (parent?.type === "Program") visitExport(node);
      visit(node);
    },
    finish() {
      for (const comment of ignoreComments(code, syntax.comments)) add("ts-ignore", comment);
      return found;
    },
  };
}
