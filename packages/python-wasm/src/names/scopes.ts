import { normalName } from "../lexical/filter.ts";
import type { Statement } from "../lexical/statement.ts";
import type { SplitFile } from "../split-file.ts";
import type { Range } from "../syntax/parsed.ts";

/** The file, or the body of a class or a function. */
export interface Scope {
  readonly kind: "module" | "class" | "function";
  readonly name: string;
  /** Of its name, in its header. */
  readonly range: Range;
  readonly header: Statement | undefined;
  readonly decorators: readonly Statement[];
  readonly parent: Scope | undefined;
  /** Its own, with the headers but not the bodies of the scopes in it. */
  readonly statements: Statement[];
  readonly declared: Map<string, "global" | "nonlocal">;
  /** The header at the top of the file that it runs with. Undefined in a function, and for the file. */
  readonly runsWith: Statement | undefined;
}

const DEFINITION = /(?:(?:async[\s\\]+)?def|class)[\s\\]+([\w\x80-\uffff]+)/y;
const DECLARATION = /(?:global|nonlocal)[\s\\]/y;

/** The scopes of a file. Indentation and first words settle them, so this needs no grammar. */
export class Scopes {
  readonly module: Scope;
  /** By their headers, in the order of the file. */
  readonly opened = new Map<Statement, Scope>();
  private readonly ofBlock = new Map<Statement | undefined, Scope>();

  constructor(file: SplitFile) {
    const { text } = file;
    const top = { header: undefined, parent: undefined, runsWith: undefined, range: { from: 0, to: 0 } };
    this.module = { kind: "module", name: "", decorators: [], statements: [], declared: new Map(), ...top };
    let decorators: Statement[] = [];
    for (const statement of file.statements) {
      const scope = this.of(statement);
      scope.statements.push(statement);
      DECLARATION.lastIndex = statement.start;
      if (statement.isHeader) {
        this.ofBlock.set(statement, this.open(statement, scope, decorators, text) ?? scope);
      } else if (scope.parent && DECLARATION.test(text)) {
        const [word, ...names] = normalName(file.sourceOf(statement)).split(/[\s\\,]+/);
        for (const name of names) if (name) scope.declared.set(name, word === "global" ? word : "nonlocal");
      }
      if (text[statement.start] === "@") decorators.push(statement);
      else if (decorators.length > 0 || statement.isHeader) decorators = [];
    }
  }

  of({ parent }: Statement): Scope {
    return this.ofBlock.get(parent) ?? this.module;
  }

  private open(header: Statement, parent: Scope, decorators: Statement[], text: string): Scope | undefined {
    DEFINITION.lastIndex = header.start;
    const name = DEFINITION.exec(text)?.[1];
    if (name === undefined) return undefined;
    const kind = header.keyword === "class" ? "class" : "function";
    const to = DEFINITION.lastIndex - header.start;
    const scope: Scope = {
      kind,
      // A copy, because a name sliced from the file would keep all its text in memory.
      name: normalName(` ${name}`.slice(1)),
      range: { from: to - name.length, to },
      header,
      decorators,
      parent,
      statements: [],
      declared: new Map(),
      runsWith: kind === "function" ? undefined : parent.kind === "module" ? header : parent.runsWith,
    };
    this.opened.set(header, scope);
    return scope;
  }
}

/** The names of a scope and of those around it, from the outside in. */
export function pathOf(scope: Scope): string[] {
  const names: string[] = [];
  for (let each = scope; each.parent; each = each.parent) names.push(each.name);
  return names.reverse();
}
