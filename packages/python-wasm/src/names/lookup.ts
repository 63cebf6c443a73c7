import type { Origin, Reference } from "@lehre/schema";
import { BUILT_IN_NAMES } from "../built-ins.ts";
import type { Statement } from "../lexical/statement.ts";
import type { Chain } from "../syntax/steps.ts";
import { type Flow, flowOf, type Meaning, meaningOf, UNBOUND } from "./flow.ts";
import type { NamedFile, Placed } from "./named-file.ts";
import type { Scope } from "./scopes.ts";

/** What a lookup must be ready for. It reads only the statements that can bind the root of one of these chains. */
export interface Questions {
  readonly chains: readonly Placed[];
  /** Every name at the top of the file, too. */
  readonly exports: boolean;
  readonly hasStars: boolean;
}

type Table = Map<string, Set<Meaning>>;

/** Finds what the root of a chain stands for, by Python's rules of scope. */
export class Lookup {
  readonly top: Flow;
  /** What functions and classes bind after `global`. They may do so at any time. */
  readonly globals: Table = new Map();
  private readonly named: NamedFile;
  private readonly hasStars: boolean;
  /** For each scope, the roots of the chains in it and in the scopes that it holds. */
  private readonly roots = new Map<Scope, Set<string>>();
  private readonly locals = new Map<Scope, Table>();
  private readonly flows = new Map<Scope, Flow>();

  constructor(named: NamedFile, { chains, exports, hasStars }: Questions) {
    this.named = named;
    this.hasStars = hasStars;
    const { scopes, file } = named;
    const declaring = [...scopes.opened.values()].filter(({ declared }) => declared.size > 0);
    for (const scope of declaring) for (const name of scope.declared.keys()) this.ask(scope, name);

    const own = new Map<Statement, Chain[]>();
    for (const { chain, statement } of chains) {
      const scope = scopes.of(statement);
      this.ask(scope, chain.name);
      // The body of a class sees the file as it is at the class's header.
      const anchor = scope.runsWith;
      if (anchor)
        own
          .set(anchor, own.get(anchor) ?? [])
          .get(anchor)
          ?.push(chain);
    }
    for (const scope of declaring) this.bindOutside(scope);

    const names = exports ? undefined : this.rootsIn(scopes.module);
    this.top = flowOf(scopes.module, file.text, (statement) => {
      const steps = named.stepsOf(statement, names);
      const inBody = own.get(statement);
      return inBody ? [...steps.slice(0, -1), ...inBody, ...steps.slice(-1)] : steps;
    });
  }

  referenceOf(placed: Placed): Reference {
    const { name, members } = placed.chain;
    return { name, members, origins: name === "" || placed.chain.isLocal ? [] : this.originsOf(placed) };
  }

  /** Those of a name at the top of the file. Where it is unbound, it is global only if something can supply it. */
  originsAtTop(name: string, meanings: Iterable<Meaning>): Origin[] {
    const bindings = [...(this.top.bound.get(name)?.keys() ?? []), ...(this.globals.get(name) ?? [])].filter(isBound);
    const isSupplied = bindings.length === 0 || this.hasStars || BUILT_IN_NAMES.has(name);
    const possible = [...meanings, ...(this.globals.get(name) ?? [])].filter((each) => isSupplied || isBound(each));
    // An annotation may name what is defined further down.
    return [...new Set(possible.length > 0 ? possible : bindings)].map((meaning) =>
      typeof meaning === "object" ? meaning : { kind: meaning === "own" ? "top" : "global", name },
    );
  }

  private originsOf(placed: Placed): Origin[] {
    const { chain, statement } = placed;
    const { name } = chain;
    const start = this.named.scopes.of(statement);
    for (let scope = start; scope.parent; scope = scope.parent) {
      const isVisible = scope.kind === "function" || (scope === start && !chain.isNested);
      const declared = isVisible ? scope.declared.get(name) : undefined;
      if (declared === "global") break;
      if (isVisible && !declared && scope.kind === "function") {
        const local = this.localsOf(scope).get(name);
        if (local) return importsAmong(local);
      } else if (isVisible && !declared && this.flowIn(scope).bound.has(name)) {
        // Until a class has bound its name, Python looks at the top of the file, past any function between.
        const meanings = this.flowIn(scope).reached.get(chain) ?? UNBOUND;
        return [...new Set([...importsAmong(meanings), ...(meanings.has("unbound") ? this.fromTop(placed) : [])])];
      }
      if (this.hasTypeParameter(scope, name)) return [];
    }
    return this.fromTop(placed);
  }

  /** A function sees a name as the file leaves it, or as it was if it is replaced only below the function. */
  private fromTop({ chain, statement }: Placed): Origin[] {
    const { name } = chain;
    const now = chain.isDeferred ? undefined : this.top.reached.get(chain);
    if (now) return this.originsAtTop(name, now);
    const replaced = [...(this.top.bound.get(name) ?? [])].flatMap(([meaning, offset]) =>
      offset > statement.start && isBound(meaning) ? [meaning] : [],
    );
    return this.originsAtTop(name, [...replaced, ...this.top.atEnd(name)]);
  }

  private hasTypeParameter({ header, range }: Scope, name: string): boolean {
    if (!header) return false;
    const bracket = /[\s\\]*\[/y;
    bracket.lastIndex = header.start + range.to;
    return bracket.test(this.named.file.text) && (this.named.namesIn(header).typeParameters?.includes(name) ?? false);
  }

  /** A name that a function binds anywhere is its own everywhere. */
  private localsOf(scope: Scope): Table {
    const known = this.locals.get(scope);
    if (known) return known;
    const table: Table = new Map();
    const { header, statements } = scope;
    const roots = new Set(this.rootsIn(scope));
    if (header && this.named.file.mayMention(header, roots))
      for (const name of this.named.namesIn(header).parameters ?? []) add(table, name, "own");
    // Only an import can say more of a parameter, and imports are read anyway.
    for (const name of table.keys()) roots.delete(name);
    for (const binding of this.named.bindingsOf(statements, roots)) add(table, binding.name, meaningOf(binding));
    this.locals.set(scope, table);
    return table;
  }

  private flowIn(scope: Scope): Flow {
    const { named } = this;
    const flow =
      this.flows.get(scope) ?? flowOf(scope, named.file.text, (each) => named.stepsOf(each, this.rootsIn(scope)));
    this.flows.set(scope, flow);
    return flow;
  }

  /** Hands what a scope binds after `global` or `nonlocal` to the scope that owns the name. */
  private bindOutside(scope: Scope): void {
    for (const binding of this.named.bindingsOf(scope.statements, new Set(scope.declared.keys()))) {
      const { name } = binding;
      const declared = scope.declared.get(name);
      if (declared === "global") add(this.globals, name, meaningOf(binding));
      if (declared !== "nonlocal" || !binding.origin) continue;
      let owner = scope.parent;
      while (owner && (owner.kind !== "function" || owner.declared.has(name) || !this.localsOf(owner).has(name)))
        owner = owner.parent;
      if (owner) add(this.localsOf(owner), name, binding.origin);
    }
  }

  private ask(start: Scope, name: string): void {
    for (let scope: Scope | undefined = start; scope && !this.rootsIn(scope).has(name); scope = scope.parent)
      this.rootsIn(scope).add(name);
  }

  private rootsIn(scope: Scope): Set<string> {
    const roots = this.roots.get(scope) ?? new Set();
    this.roots.set(scope, roots);
    return roots;
  }
}

function add(table: Table, name: string, meaning: Meaning): void {
  table.set(name, (table.get(name) ?? new Set<Meaning>()).add(meaning));
}

export function isBound(meaning: Meaning): boolean {
  return meaning !== "unbound";
}

function importsAmong(meanings: Iterable<Meaning>): Origin[] {
  return [...meanings].filter((meaning) => typeof meaning === "object");
}
