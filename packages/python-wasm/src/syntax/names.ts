import type { Role } from "@lehre/schema";
import type { Node } from "web-tree-sitter";
import { isWordCharacter } from "../lexical/characters.ts";
import { TYPE_ALIAS } from "../lexical/rewrite.ts";
import type { Statement } from "../lexical/statement.ts";
import { type InnerScope, InnerScopes } from "./inner-scopes.ts";
import { childrenOf, type Parsed } from "./parsed.ts";
import { namesInPattern } from "./patterns.ts";
import { ASSIGN, type Binding, READ, type StatementNames } from "./steps.ts";

/** What is done with an expression. */
interface Context {
  readonly roles: readonly Role[];
  readonly keywords?: readonly string[];
  readonly isSubject?: boolean | undefined;
  /** What happens to a bare name there, and in which of the statement's own scopes. */
  readonly binds?: Binding["kind"];
  readonly scope?: InnerScope;
}

type MaybeNode = Node | null | undefined;
type Task = readonly [MaybeNode, Context] | (() => void);

const VALUE: Context = { roles: READ };
const TARGET: Context = { roles: ASSIGN, binds: "bind" };
const RAISED: Context = { roles: ["raise"] };
const BASE: Context = { roles: READ, isSubject: true };
const DECORATOR: Context = { roles: ["call"], keywords: [], isSubject: true };

const TARGET_LIST = /^(?:(?:pattern|expression)_list|(?:tuple|list|list_splat)(?:_pattern)?|as_pattern_target)$/;
const CAUGHT_AS = /\bas +(\w+) *: *$/d;

/** Reads any statement but an import. The name that a `def` or a `class` binds is left to its scope. */
export function namesIn(parsed: Parsed, { keyword }: Statement): StatementNames {
  return new Walk(parsed).read(keyword);
}

/** Each node gives the tasks that follow from it. They are kept on a list, so that depth is free. */
class Walk {
  private readonly parsed: Parsed;
  private readonly scopes = new InnerScopes();
  private readonly parameters: InnerScope = { kind: "lambda", names: new Set() };
  private readonly typeParameters: InnerScope = { kind: "type-parameters", names: new Set() };

  constructor(parsed: Parsed) {
    this.parsed = parsed;
  }

  read(keyword: string): StatementNames {
    const isBroken = this.parsed.root.hasError;
    const pending = this.start().reverse();
    for (let task = pending.pop(); task; task = pending.pop()) {
      if (typeof task === "function") task();
      else if (task[0]) {
        const tasks = this.visit(task[0], task[1]);
        for (const next of (isBroken ? withErrors(task[0], tasks) : tasks).reverse()) pending.push(next);
      }
    }
    const [from, to] = (keyword === "except" && CAUGHT_AS.exec(this.parsed.masked)?.indices?.[1]) || [];
    if (from && to) this.scopes.bind({ kind: "bind", name: this.parsed.wordAt({ from, to }), range: { from, to } });
    const steps = this.scopes.steps();
    return {
      steps: keyword === "case" ? [...namesInPattern(this.parsed), ...steps] : steps,
      parameters: [...this.parameters.names],
      typeParameters: [...this.typeParameters.names],
    };
  }

  private start(): Task[] {
    const { root, masked } = this.parsed;
    const isDecorator = masked.startsWith("@");
    const isAlias = TYPE_ALIAS.test(masked);
    if (!(isDecorator || isAlias) || root.hasError) return [[root, VALUE]];
    const expression = root.firstNamedChild?.firstNamedChild;
    return isDecorator ? [[expression, DECORATOR]] : this.typeAlias(expression?.childForFieldName("right"));
  }

  private visit(node: Node, context: Context): Task[] {
    const field = (name: string): MaybeNode => node.childForFieldName(name);
    const { type } = node;
    switch (type) {
      case "identifier":
      case "attribute":
      case "member_type":
        return this.chain(node, context);
      case "string":
      case "integer":
        return [];
      case "parenthesized_expression":
        return each(childrenOf(node), this.hidesYield(node) ? VALUE : context);
      case "call": {
        const list = field("arguments");
        const roles: Role[] = context === RAISED ? ["raise", "call"] : ["call"];
        return [
          [field("function"), { roles, keywords: this.keywordsIn(list), isSubject: context.isSubject }],
          [list, VALUE],
        ];
      }
      case "subscript": {
        const [value, ...items] = childrenOf(node);
        const roles = context.roles === ASSIGN ? ASSIGN : READ;
        return [[value, { roles, isSubject: context.isSubject }], ...each(items, VALUE)];
      }
      case "conditional_expression":
        return childrenOf(node).map((child, at) => [child, context.isSubject && at !== 1 ? BASE : VALUE]);
      case "keyword_argument":
        return [[field("value"), VALUE]];
      case "assignment":
      case "augmented_assignment":
      case "for_statement": {
        const value = field("right");
        const binds = type === "augmented_assignment" ? "augment" : value ? "bind" : "declare";
        // `(a): int` declares nothing.
        const left = !value && this.parsed.masked.startsWith("(") ? undefined : field("left");
        return [...each([value, field("type")], VALUE), [left, { roles: ASSIGN, binds }]];
      }
      case "named_expression":
        return [...each([field("value")], VALUE), [field("name"), TARGET]];
      case "as_pattern":
        return childrenOf(node).map((child, at) => [child, at === 0 ? VALUE : TARGET]);
      case "delete_statement":
        return each(childrenOf(node), { roles: ASSIGN, binds: "delete" });
      case "raise_statement":
        return childrenOf(node).map((child, at) => [child, at === 0 ? RAISED : VALUE]);
      case "global_statement":
      case "nonlocal_statement":
        return [];
      case "lambda": {
        const scope: InnerScope = { kind: "lambda", names: new Set() };
        const { outside } = signature(field("parameters"), scope);
        return [...outside, ...this.inside(scope, [[field("body"), VALUE]])];
      }
      case "list_comprehension":
      case "set_comprehension":
      case "dictionary_comprehension":
      case "generator_expression":
        return this.comprehension(childrenOf(node));
      case "function_definition": {
        const { outside, annotations } = signature(field("parameters"), this.parameters);
        const generic = childrenOf(field("type_parameters"));
        return [...outside, ...this.generic(generic, [...annotations, [field("return_type"), VALUE]])];
      }
      case "class_definition":
        return this.generic(childrenOf(field("type_parameters")), each(childrenOf(field("superclasses")), BASE));
      default:
        return each(childrenOf(node), context.binds && TARGET_LIST.test(type) ? context : VALUE);
    }
  }

  private chain(node: Node, { roles, keywords, isSubject, binds, scope }: Context): Task[] {
    const { rangeOf, wordAt, masked } = this.parsed;
    const words: Node[] = [];
    let root: MaybeNode = node;
    for (let type = node.type; root && type !== "identifier"; type = root?.type ?? "") {
      const isWrapper = type === "type" || (type === "parenthesized_expression" && !this.hidesYield(root));
      if (!isWrapper && type !== "attribute" && type !== "member_type") break;
      const member = isWrapper ? undefined : root.lastNamedChild;
      if (member) words.push(member);
      root = root.firstNamedChild;
    }
    const hasName = root?.type === "identifier";
    const ranges = (root && hasName ? [...words, root] : words).reverse().map(rangeOf);
    const range = { from: ranges[0]?.from ?? 0, to: ranges.at(-1)?.to ?? 0 };
    // The grammar makes up a name where one is missing, and the rewriting puts one in place of `**`.
    if (range.from === range.to || !isWordCharacter(masked.charCodeAt(range.from))) return [];

    const members = ranges.map(wordAt);
    const name = hasName ? (members.shift() ?? "") : "";
    // The field of `f"{yield}"` is shown to the grammar as an argument, and there it takes the keyword for a name.
    if (name === "yield") return [];
    if (binds && members.length === 0) {
      this.scopes.bind({ kind: binds, name, range }, scope);
      return [];
    }
    const isTarget = binds !== undefined && binds !== "delete";
    const use = (): void =>
      this.scopes.use({ kind: "chain", name, members, range, roles, keywords, isSubject, isTarget });
    return hasName ? [use] : [[root, VALUE], use];
  }

  /** The grammar is shown `(yield a)` as `(a)`. */
  private hidesYield(parentheses: Node): boolean {
    const yields = /\( *yield\b/y;
    yields.lastIndex = this.parsed.rangeOf(parentheses).from;
    return yields.test(this.parsed.masked);
  }

  private keywordsIn(list: MaybeNode): string[] {
    return childrenOf(list).flatMap((argument) => {
      const { type } = argument;
      if (type === "keyword_argument") return this.parsed.nameOf(argument.firstNamedChild) ?? [];
      return type === "dictionary_splat" ? "*" : [];
    });
  }

  /** The first iterable is evaluated outside. */
  private comprehension([body, ...clauses]: Node[]): Task[] {
    const scope: InnerScope = { kind: "comprehension", names: new Set() };
    const [first = [], ...others] = clauses.map((clause): Task[] =>
      clause.type === "for_in_clause"
        ? childrenOf(clause).map((child, at) => [child, at === 0 ? { ...TARGET, scope } : VALUE])
        : [[clause, VALUE]],
    );
    return [...first.slice(1), ...this.inside(scope, [...first.slice(0, 1), ...others.flat(), [body, VALUE]])];
  }

  /** The grammar is shown `type A[T] = B` as an assignment to an item of `A`. */
  private typeAlias(assignment: MaybeNode): Task[] {
    const left = assignment?.childForFieldName("left");
    const [name, ...parameters] = left?.type === "subscript" ? childrenOf(left) : [left];
    return [[name, TARGET], ...this.generic(parameters, [[assignment?.childForFieldName("right"), VALUE]])];
  }

  /** The grammar is shown bounds and defaults as further parameters. What stood before each tells them apart. */
  private generic(parameters: readonly MaybeNode[], tasks: readonly Task[]): Task[] {
    const { masked, rangeOf, wordAt } = this.parsed;
    const bounds: Task[] = [];
    for (const node of parameters) {
      if (!node) continue;
      const range = rangeOf(node);
      let before = range.from - 1;
      while (masked[before] === " " || masked[before] === "*") before--;
      if (masked[before] === "[" || masked[before] === ",") this.typeParameters.names.add(wordAt(range));
      else bounds.push([node, VALUE]);
    }
    return this.inside(this.typeParameters, [...bounds, ...tasks]);
  }

  private inside(scope: InnerScope, tasks: readonly Task[]): Task[] {
    return [() => this.scopes.enter(scope), ...tasks, () => this.scopes.leave(scope)];
  }
}

/** `outside` evaluates the defaults, and gives `scope` its names. */
function signature(list: MaybeNode, scope: InnerScope): { outside: Task[]; annotations: Task[] } {
  const outside: Task[] = [];
  const annotations: Task[] = [];
  for (const parameter of childrenOf(list)) {
    let name: MaybeNode = parameter;
    while (name && name.type !== "identifier") name = name.firstNamedChild;
    outside.push([name, { ...TARGET, scope }], [parameter.childForFieldName("value"), VALUE]);
    annotations.push([parameter.childForFieldName("type"), VALUE]);
  }
  return { outside, annotations };
}

/** What the grammar could not place is in no field of a node, but the names in it are still used. */
function withErrors(node: Node, tasks: readonly Task[]): Task[] {
  const planned = new Set(tasks.map((task) => typeof task !== "function" && task[0]?.id));
  const errors = childrenOf(node).filter(({ id, isError }) => isError && !planned.has(id));
  return [...tasks, ...each(errors, VALUE)];
}

function each(nodes: readonly MaybeNode[], context: Context): Task[] {
  return nodes.map((node) => [node, context]);
}
