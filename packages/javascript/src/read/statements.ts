import type { Node, Program } from "oxc-parser";
import { type Range, walk } from "./syntax.ts";

// `code` is always a text without its comments.

interface Statements {
  /** Simple statements, members, and the pieces of compound statements that lie between their bodies. */
  readonly statements: readonly Range[];
  /** The offsets of the braces that close bodies. */
  readonly blockEnds: ReadonlySet<number>;
}

export function statementsIn(program: Program, code: string): Statements {
  const statements: Range[] = [];
  const blockEnds = new Set<number>();

  function addPiece(from: number, to: number): void {
    const start = codeAfter(code, from);
    let last = codeBefore(code, to);
    // A semicolon that starts a line guards the next statement, although the grammar gives it to this one.
    if (code[last] === ";" && startsLine(code, last)) last = codeBefore(code, last);
    if (start <= last) statements.push({ start, end: last + 1 });
  }

  function add(statement: Node): void {
    let from = startOf(statement);
    const pending = [statement];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const keyword = codeBefore(code, node.start) + 1 - "else".length;
      if (keyword > from && code.startsWith("else", keyword) && startsLine(code, keyword)) {
        addPiece(from, keyword);
        from = keyword;
      }
      const isBlock = membersOf(node) !== undefined;
      if (isBlock) {
        addPiece(from, openingBrace(node, code) + 1);
        // The closing brace goes with what follows on its line: `} else {`.
        const isLast = startsLine(code, codeAfter(code, node.end));
        if (isLast) addPiece(node.end - 1, node.end);
        from = isLast ? node.end : node.end - 1;
      } else if (
        node !== statement &&
        /(?:Statement|VariableDeclaration)$/.test(node.type) &&
        startsLine(code, node.start)
      ) {
        // A body without braces stands alone only on a line of its own.
        addPiece(from, node.start);
        add(node);
        from = node.end;
      } else for (const part of partsOf(node).toReversed()) if (part) pending.push(part);
    }
    addPiece(from, statement.end);
  }

  program.body.forEach(add);
  walk(program, undefined, (node) => {
    const members = membersOf(node);
    if (members) blockEnds.add(node.end - 1);
    members?.forEach(add);
    return undefined;
  });
  return { statements, blockEnds };
}

/** What stands between the braces, if the node ends in a body. */
function membersOf(node: Node): readonly Node[] | undefined {
  switch (node.type) {
    case "BlockStatement":
    case "StaticBlock":
    case "ClassBody":
    case "TSModuleBlock":
    case "TSInterfaceBody":
      return node.body;
    case "TSEnumBody":
      return node.members;
    case "SwitchStatement":
      return node.cases;
    default:
      return undefined;
  }
}

function openingBrace(node: Node, code: string): number {
  return code.indexOf("{", node.type === "SwitchStatement" ? node.discriminant.end : node.start);
}

/** The children that are or hold a statement's own bodies. A function in an expression is not one of them. */
function partsOf(node: Node): readonly (Node | null | undefined)[] {
  switch (node.type) {
    case "IfStatement":
      return [node.consequent, node.alternate];
    case "TryStatement":
      return [node.block, node.handler, node.finalizer];
    case "SwitchCase":
      return node.consequent;
    case "MethodDefinition":
      return [node.value.body];
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration?.type.endsWith("Declaration") ? [node.declaration] : [];
    default:
      return "body" in node && !Array.isArray(node.body) ? [node.body] : [];
  }
}

/** Decorators may stand before `export`, outside the node. */
function startOf(node: Node): number {
  const declared = "declaration" in node ? node.declaration : node;
  const decorator = declared && "decorators" in declared ? declared.decorators?.[0] : undefined;
  return Math.min(node.start, decorator?.start ?? node.start);
}

export function codeAfter(code: string, offset: number): number {
  let at = offset;
  while (/\s/.test(code.charAt(at))) at++;
  return at;
}

export function codeBefore(code: string, offset: number): number {
  let at = offset - 1;
  while (/\s/.test(code.charAt(at))) at--;
  return at;
}

export function startsLine(code: string, offset: number): boolean {
  let at = offset - 1;
  while (/[^\S\n]/.test(code.charAt(at))) at--;
  return at < 0 || code[at] === "\n";
}
