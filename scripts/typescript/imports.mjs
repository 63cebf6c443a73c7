// The imports of a file as the TypeScript compiler sees them.
import ts from "typescript";

/** Each import as `line:column-line:column kind specifier`, and whether the compiler accepts the syntax. */
export function compilerImports(path, text) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  // The compiler also ends a line at U+2028, which editors and git do not.
  const place = (offset) => {
    const { line, character } = ts.computeLineAndCharacterOfPosition(lineStarts, offset);
    return `${line + 1}:${character + 1}`;
  };
  const isOwnRequire = ownRequireTest(file);
  const imports = [];
  for (const pending = [file]; pending.length > 0; ) {
    const node = pending.pop();
    const [specifier, typeOnly] = importAt(node) ?? [];
    if (specifier && ts.isStringLiteralLike(specifier) && !isOwnRequire(node)) {
      const start = ts.isImportTypeNode(node)
        ? keywordOf(node, file)
        : (ts.isNewExpression(node) ? node.expression : node).getStart(file);
      const end = ts.isImportTypeNode(node) || ts.isNewExpression(node) ? closerOf(node, file) : node.end;
      const kind = typeOnly || file.isDeclarationFile ? "type" : "value";
      imports.push(`${place(start)}-${place(end)} ${kind} ${specifier.text}`);
    }
    ts.forEachChild(node, (child) => void pending.push(child));
  }
  return { imports, isValid: file.parseDiagnostics.length === 0 };
}

/** Returns a test for a call of a `require` that the compiler binds to a function or a parameter of the file. */
function ownRequireTest(file) {
  const options = { allowJs: true, noLib: true, noResolve: true, types: [] };
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => file };
  let checker;
  return (node) => {
    if (node.expression?.text !== "require") return false;
    checker ??= ts.createProgram([file.fileName], options, host).getTypeChecker();
    return checker.resolveName("require", node, ts.SymbolFlags.Value, false)?.declarations?.some(isOwn) ?? false;
  };
}

function isOwn(declaration) {
  if (ts.isParameter(ts.getRootDeclaration(declaration))) return true;
  const value = ts.isVariableDeclaration(declaration) ? declaration.initializer : declaration;
  return value !== undefined && ts.isFunctionLike(value) && value.body !== undefined;
}

function importAt(node) {
  if (ts.isImportDeclaration(node)) {
    const clause = node.importClause;
    return [node.moduleSpecifier, clause?.isTypeOnly || (!clause?.name && allTypes(clause?.namedBindings))];
  }
  if (ts.isExportDeclaration(node)) return [node.moduleSpecifier, node.isTypeOnly || allTypes(node.exportClause)];
  if (ts.isImportEqualsDeclaration(node)) return [node.moduleReference.expression, node.isTypeOnly];
  if (ts.isImportTypeNode(node)) return [node.argument.literal, true];
  if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && loadsModule(node.expression))
    return [unwrapped(node.arguments?.[0]), false];
  return undefined;
}

function loadsModule(callee) {
  if (ts.isMetaProperty(callee)) return callee.name.text === "defer";
  return callee.kind === ts.SyntaxKind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === "require");
}

function unwrapped(node) {
  const wraps =
    node && (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node));
  return wraps ? unwrapped(node.expression) : node;
}

const allTypes = (list) => list?.elements?.length > 0 && list.elements.every((element) => element.isTypeOnly);
const childOfKind = (node, file, kind) => node.getChildren(file).find((child) => child.kind === kind);
const keywordOf = (node, file) => childOfKind(node, file, ts.SyntaxKind.ImportKeyword).getStart(file);
const closerOf = (node, file) => childOfKind(node, file, ts.SyntaxKind.CloseParenToken)?.end ?? node.end;
