// The uses of names in a file, by the TypeScript compiler's tree and symbols.
import ts from "typescript";

const isWrapper = (node) =>
  ts.isParenthesizedExpression(node) ||
  ts.isAssertionExpression(node) ||
  ts.isSatisfiesExpression(node) ||
  ts.isNonNullExpression(node) ||
  (ts.isExpressionWithTypeArguments(node) && !ts.isHeritageClause(node.parent));
const unwrap = (node) => (isWrapper(node) ? unwrap(node.expression) : node);
const isAssigning = (node) => ts.isBinaryExpression(node) && ts.isAssignmentOperator(node.operatorToken.kind);

/** The node that names the member which `node`'s parent takes from it. */
function memberAfter(node) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.expression === node) return parent.name;
  if (ts.isQualifiedName(parent) && parent.left === node) return parent.right;
  const key = ts.isElementAccessExpression(parent) && parent.expression === node && unwrap(parent.argumentExpression);
  return key && ts.isStringLiteralLike(key) && key.text !== "" ? key : undefined;
}

function chainFrom(root) {
  const members = [];
  let [head, outer] = [root, root];
  for (;;) {
    while (isWrapper(outer.parent) && outer.parent.expression === outer) outer = outer.parent;
    const member = memberAfter(outer);
    if (!member) return { members, head, outer };
    members.push(member);
    head = outer = outer.parent;
  }
}

function isReference(node) {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (ts.isExportSpecifier(parent)) return node === (parent.propertyName ?? parent.name);
  if ([parent.name, parent.propertyName, parent.label, parent.parameterName].includes(node)) return false;
  if (ts.isQualifiedName(parent) && parent.right === node) return false;
  if (ts.isJsxNamespacedName(parent) || (parent.tagName === node && ts.isIntrinsicJsxName(node.text))) return false;
  const { outer } = chainFrom(node);
  return outer.parent.qualifier !== outer && !ts.isJsxClosingElement(outer.parent) && node.text !== "const";
}

/** The module of `require("m")`, `await import("m")` or the type `import("m")`. */
function loadedBy(node) {
  if (ts.isImportTypeNode(node)) return node.argument.literal?.text;
  const call = ts.isAwaitExpression(node) ? unwrap(node.expression) : node;
  if (!ts.isCallExpression(call) || !call.arguments[0] || !ts.isStringLiteralLike(call.arguments[0])) return undefined;
  const loads = call === node ? call.expression.text === "require" : ts.isImportCall(call);
  return loads ? call.arguments[0].text : undefined;
}

function loadedAt(value) {
  const node = unwrap(value);
  const module = loadedBy(node);
  if (module !== undefined) return [module];
  const from = (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) && loadedAt(node.expression);
  return from ? [...from, (node.name ?? node.argumentExpression).text] : undefined;
}

const promised = (node) =>
  node && ts.isImportCall(node) && node.arguments[0].text ? [node.arguments[0].text] : undefined;

/** The module and the path in it that a declaration binds its name to. */
function importOf(node) {
  const { text } = node.propertyName ?? node.name ?? {};
  const statement = ts.findAncestor(node, (each) => each.moduleSpecifier);
  if (statement) {
    const path = ts.isImportClause(node) ? ["default"] : ts.isImportOrExportSpecifier(node) ? [text] : [];
    return [statement.moduleSpecifier.text, ...path];
  }
  if (ts.isExternalModuleImportEqualsDeclaration(node)) return [node.moduleReference.expression.text];
  if (ts.isVariableDeclaration(node)) return node.initializer && loadedAt(node.initializer);
  if (ts.isParameter(node)) {
    const callee = node.parent.parent.expression;
    return callee?.name?.text === "then" && node.parent.parameters[0] === node
      ? promised(callee.expression)
      : undefined;
  }
  if (!ts.isBindingElement(node)) return undefined;
  if (ts.isArrayBindingPattern(node.parent)) {
    const call = node.parent.parent.initializer?.expression;
    if (call?.expression?.getText() !== "Promise.all") return undefined;
    return promised(call.arguments[0].elements?.[node.parent.elements.indexOf(node)]);
  }
  const whole = importOf(node.parent.parent);
  return whole && (node.dotDotDotToken ? whole : [...whole, text]);
}

function symbolOf(node, checker) {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent) && parent.name === node)
    return checker.getShorthandAssignmentValueSymbol(parent);
  // In `interface A extends B`, the compiler gives an `import * as B` although it checks against the global type.
  const isBase = ts.isExpressionWithTypeArguments(parent) && ts.isInterfaceDeclaration(parent.parent.parent);
  if (isBase && checker.getSymbolAtLocation(node)?.declarations?.every(ts.isNamespaceImport))
    return checker.getTypeAtLocation(parent).getSymbol();
  if (!ts.isExportSpecifier(parent)) return checker.getSymbolAtLocation(node);
  return parent.parent.parent.moduleSpecifier ? parent.symbol : checker.getExportSpecifierLocalTargetSymbol(parent);
}

/** `["import", module, ...path]`, or else `top`, `local` or `global` with the name. */
function originOf(node, symbol, assigned) {
  const file = node.getSourceFile();
  const isAmbient = (each) =>
    !file.isDeclarationFile &&
    (ts.findAncestor(each, ts.isGlobalScopeAugmentation) ||
      (ts.getCombinedModifierFlags(each) === ts.ModifierFlags.Ambient && !ts.isTypeDeclaration(each)));
  const own = (symbol?.declarations ?? []).filter(
    // In JavaScript, the compiler takes `a.b = 1` and `module.exports = 1` for declarations.
    (each) => each.getSourceFile() === file && !isAmbient(each) && each.name && !ts.isPropertyAccessExpression(each),
  );
  if (own.length === 0) return ["global", node.text];
  const imported = own.map(importOf).find(Boolean) ?? assigned.get(symbol);
  if (imported) return ["import", ...imported];
  const isTop = own.some((each) => {
    const declaration = ts.getRootDeclaration(each);
    if (!ts.isVariableDeclaration(declaration)) return declaration.parent === file;
    if (ts.isBlockOrCatchScoped(declaration))
      return declaration.parent.parent.parent === file && ts.isVariableStatement(declaration.parent.parent);
    return !ts.findAncestor(declaration, (around) => ts.isFunctionLike(around) || ts.isModuleBlock(around));
  });
  return [isTop ? "top" : "local", node.text];
}

function isThrown(node) {
  const { parent } = node;
  if (isWrapper(parent) || (ts.isConditionalExpression(parent) && parent.condition !== node)) return isThrown(parent);
  const operator = parent.operatorToken?.getText();
  const passes = operator === "||" || operator === "??" || (operator === "&&" && parent.right === node);
  return passes ? isThrown(parent) : ts.isThrowStatement(parent);
}

function rolesOf(node) {
  const { parent } = node;
  if (ts.isCallLikeExpression(parent) && [parent.expression, parent.tag, parent.tagName].includes(node))
    return isThrown(parent) && !parent.tagName ? "call,raise" : "call";
  let item = node;
  while ((ts.isAccessExpression(item.parent) || isWrapper(item.parent)) && item.parent.expression === item)
    item = item.parent;
  if (ts.isAssignmentTarget(item) || ts.isDeleteExpression(item.parent)) return "assign";
  return isThrown(node) ? "raise" : "read";
}

/** What an object pattern takes: for each end of it, the keys that lead there. */
function takenBy(pattern, keys = [], at = pattern) {
  const elements = pattern.elements ?? pattern.properties;
  if (elements.length === 0) return [{ keys, at }];
  return elements.flatMap((element) => {
    if (element.dotDotDotToken || ts.isSpreadAssignment(element)) return { keys, at: element, element };
    const written = element.propertyName ?? element.name;
    const key = ts.isComputedPropertyName(written) ? written.expression : written;
    if (key !== written ? !ts.isStringLiteralLike(key) : ts.isNumericLiteral(key)) return { keys, at: key };
    const inner = ts.isPropertyAssignment(element) ? element.initializer : element.name;
    const isNested = ts.isObjectBindingPattern(inner) || ts.isObjectLiteralExpression(inner);
    return isNested ? takenBy(inner, [...keys, key], key) : { keys: [...keys, key], at: key, element };
  });
}

/** Each use that starts at a name or a module: its place, origin, members and roles, and the symbols along it. */
export function compilerUses(file, checker) {
  const uses = [];
  /** The variables that are given a module after they are declared. */
  const assigned = new Map();
  (function visit(node) {
    const loaded = isAssigning(node) && ts.isIdentifier(node.left) && loadedAt(node.right);
    if (loaded) assigned.set(symbolOf(node.left, checker), loaded);
    ts.forEachChild(node, visit);
  })(file);

  function add(root, origin, symbol) {
    const { members, head, outer } = chainFrom(root);
    const { parent } = outer;
    for (let name = root.qualifier; name; name = name.left) members.unshift(name.right ?? name);
    const isExported = ts.isExportSpecifier(parent) || (ts.isExportAssignment(parent) && members.length === 0);
    if (isExported && origin[0] !== "import" && origin[0] !== "global") return;
    if (origin[0] === "import" && members.length === 0 && ts.isAssignmentTarget(outer)) return;
    if (isAssigning(parent) && ts.isIdentifier(parent.left) && loadedAt(outer)) return;
    const isLoad = !ts.isIdentifier(root);
    if (isLoad && members.length === 0 && ts.isExpressionStatement(parent)) return;
    const target =
      parent.initializer === outer ? parent.name : isAssigning(parent) && parent.right === outer && parent.left;
    const isPattern =
      target &&
      !ts.isPropertyAssignment(parent) &&
      (ts.isObjectBindingPattern(target) || ts.isObjectLiteralExpression(target));
    for (const { keys, at, element } of isPattern ? takenBy(target) : [{ keys: [], at: head, element: parent }]) {
      const isBinding = isLoad && element && importOf(element) && ts.isIdentifier(element.name);
      if (isBinding && !(ts.getCombinedModifierFlags(element) & ts.ModifierFlags.Export)) continue;
      const first = ts.isExportSpecifier(parent) ? parent : at.isTypeOf ? at.getChildAt(1) : at;
      const { line, character } = file.getLineAndCharacterOfPosition(first.getStart());
      const symbols = () => [
        symbol,
        ...members.map((member) => checker.getSymbolAtLocation(member)),
        ...keys.map((key) =>
          checker.getTypeAtLocation(ts.findAncestor(key, ts.isObjectBindingPattern) ?? key).getProperty(key.text),
        ),
      ];
      const chain = [...origin, ...[...members, ...keys].map(({ text }) => text)];
      uses.push({ line: line + 1, column: character + 1, chain, roles: rolesOf(outer), symbols });
    }
  }
  (function visit(node) {
    if (ts.isIdentifier(node) && node.text !== "this" && isReference(node)) {
      const symbol = symbolOf(node, checker);
      add(node, originOf(node, symbol, assigned), symbol);
    } else if (loadedBy(node) !== undefined) add(node, ["import", loadedBy(node)]);
    else if (ts.isExportDeclaration(node) && !node.exportClause?.elements) {
      const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
      const chain = ["import", node.moduleSpecifier.text];
      uses.push({ line: line + 1, column: character + 1, chain, roles: "read", symbols: () => [] });
    }
    ts.forEachChild(node, visit);
  })(file);
  return uses;
}
