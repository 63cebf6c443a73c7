import type { Node } from "oxc-parser";

/** The names of the types that `emitDecoratorMetadata` writes out for a class. None for any other node. */
export function typesInMetadata(node: Node): Node[] {
  if (node.type !== "ClassDeclaration" && node.type !== "ClassExpression") return [];
  const members = node.body.body;
  const decoratedAccessors = new Set(members.filter(isDecorated).map(accessorName));
  const annotations = members.flatMap((member): (Node | null | undefined)[] => {
    if (!("kind" in member)) return isDecorated(member) && "typeAnnotation" in member ? [member.typeAnnotation] : [];
    const { params, returnType } = member.value;
    // A getter takes its type from the setter.
    const isPaired = member.kind === "set" && decoratedAccessors.has(accessorName(member));
    const isWritten = isDecorated(member.kind === "constructor" ? node : member) || params.some(isDecorated);
    return isWritten || isPaired ? [...params.map(annotationOf), returnType] : [];
  });
  return annotations.flatMap(namesIn);
}

function isDecorated(node: Node): boolean {
  return "decorators" in node && (node.decorators?.length ?? 0) > 0;
}

function accessorName(member: Node): string | undefined {
  return "kind" in member && "key" in member && member.key.type === "Identifier" ? member.key.name : undefined;
}

function annotationOf(parameter: Node): Node | null | undefined {
  if (parameter.type === "TSParameterProperty") return annotationOf(parameter.parameter);
  if (parameter.type === "AssignmentPattern") return annotationOf(parameter.left);
  const annotation = "typeAnnotation" in parameter ? parameter.typeAnnotation : undefined;
  if (parameter.type !== "RestElement" || annotation?.type !== "TSTypeAnnotation") return annotation;
  const list = annotation.typeAnnotation;
  if (list.type === "TSArrayType") return list.elementType;
  return list.type === "TSTypeReference" ? list.typeArguments?.params[0] : undefined;
}

/** Only the outermost name is written: `A<B>` gives `A`, and `B[]` gives `Array`. */
function namesIn(annotation: Node | null | undefined): Node[] {
  const names: Node[] = [];
  const types = annotation ? [annotation] : [];
  for (const type of types) {
    if (type.type === "TSTypeReference") names.push(type.typeName);
    else if (type.type === "TSTypeAnnotation" || type.type === "TSParenthesizedType") types.push(type.typeAnnotation);
    else if (type.type === "TSConditionalType") types.push(type.trueType, type.falseType);
    else if (type.type === "TSUnionType" || type.type === "TSIntersectionType")
      for (const each of type.types) types.push(each);
    // A mix of types is written as `Object`.
    else if (!/^TS(?:Null|Undefined|Never)Keyword$/.test(type.type)) return [];
  }
  return new Set(names.map((name) => ("name" in name ? name.name : ""))).size === 1 ? names : [];
}
