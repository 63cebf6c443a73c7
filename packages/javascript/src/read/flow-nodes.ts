import type { BindingIdentifier, Node, Span } from "oxc-parser";

type Of<Type extends string, Fields = unknown> = Type extends unknown ? Span & { readonly type: Type } & Fields : never;

/** The nodes of Flow that lehre looks at, and that oxc has no type for. */
type FlowNode =
  | Of<"ComponentDeclaration" | "HookDeclaration", { id: BindingIdentifier; params: Node[]; body: Node }>
  | Of<"ComponentParameter", { local: Node }>
  | Of<"TypeAlias" | "OpaqueType" | "InterfaceDeclaration" | "EnumDeclaration", { id: BindingIdentifier }>
  | Of<"DeclareTypeAlias" | "DeclareOpaqueType" | "DeclareInterface", { id: BindingIdentifier }>
  | Of<"DeclareClass" | "DeclareFunction" | "DeclareNamespace" | "DeclareEnum", { id: BindingIdentifier }>
  | Of<"GenericTypeAnnotation" | "InterfaceExtends" | "ClassImplements", { id: Node }>
  | Of<"QualifiedTypeIdentifier" | "QualifiedTypeofIdentifier", { qualification: Node; id: BindingIdentifier }>
  | Of<"TypeofTypeAnnotation", { argument: Node }>
  | Of<"TypeParameterDeclaration", { params: AnyNode[] }>
  | Of<"TypeParameter", { name: string }>
  | Of<"InferTypeAnnotation", { typeParameter: AnyNode }>
  | Of<"ConditionalTypeAnnotation", { checkType: Node; falseType: Node }>
  | Of<"ObjectTypeMappedTypeProperty", { keyTparam: AnyNode }>
  | Of<"TypeCastExpression" | "AsExpression", { expression: Node; typeAnnotation: Node }>
  | Of<"AnyTypeAnnotation">
  | Of<"MatchExpressionCase" | "MatchStatementCase">
  | Of<"MatchBindingPattern" | "MatchIdentifierPattern", { id: BindingIdentifier }>
  | Of<"MatchMemberPattern", { base: AnyNode; property: Node }>
  | Of<"DeclareExportDeclaration", { default: boolean }>;

export type AnyNode = Node | FlowNode;
