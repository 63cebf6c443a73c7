// The body of a file or a class runs from top to bottom, and a name there means what was last bound to it.
import type { Origin } from "@lehre/schema";
import type { Statement } from "../lexical/statement.ts";
import { isRaise } from "../raises.ts";
import type { Binding, Chain, Step } from "../syntax/steps.ts";
import type { Scope } from "./scopes.ts";

/** An import, any other binding in the scope, or none. */
export type Meaning = Origin | "own" | "unbound";
export type Meanings = ReadonlySet<Meaning>;

export interface Flow {
  /** What the root of each chain can mean as it is reached. */
  readonly reached: ReadonlyMap<Chain, Meanings>;
  /** For each name that the scope binds: every meaning, and the offset of the last statement that replaces it. */
  readonly bound: ReadonlyMap<string, ReadonlyMap<Meaning, number>>;
  atEnd(name: string): Meanings;
}

interface Block {
  readonly header: Statement | undefined;
  /** What it has bound so far. Any other name means what it does in the block around it. */
  readonly changes: Map<string, Meanings>;
  raises: boolean;
  /** The blocks of its latest compound statement, which are still to be joined. */
  branches: Block[];
}

export const UNBOUND: Meanings = new Set(["unbound"]);

const CONTINUES = new Set(["elif", "else", "except", "case"]);
const ALWAYS_RUNS = new Set(["try", "finally", "with", "match"]);
const BINDS_FOR_BODY = new Set(["for", "elif", "except", "case"]);

export function flowOf(scope: Scope, text: string, stepsOf: (statement: Statement) => readonly Step[]): Flow {
  const steps = scope.statements.map(stepsOf);
  const inLoops = bindingsInLoops(scope, steps);
  const reached = new Map<Chain, Meanings>();
  const bound = new Map<string, Map<Meaning, number>>();
  const blocks = new OpenBlocks(scope.header);

  function bind(binding: Binding, offset: number): void {
    const history = bound.get(binding.name) ?? new Map<Meaning, number>();
    bound.set(binding.name, history);
    const meaning = meaningOf(binding);
    if (!history.has(meaning)) history.set(meaning, -1);
    if (binding.kind === "declare") return;
    for (const old of blocks.get(binding.name)) history.set(old, offset);
    // `+=` mostly changes a value in place, so the name still stands for what was imported.
    if (binding.kind === "augment") blocks.add(binding.name, [meaning]);
    else blocks.set(binding.name, new Set([meaning]));
  }

  for (const [at, statement] of scope.statements.entries()) {
    blocks.reach(statement);
    for (const each of inLoops.get(statement) ?? []) blocks.add(each.name, [meaningOf(each)]);
    const opensFirst = statement.isHeader && BINDS_FOR_BODY.has(statement.keyword);
    if (opensFirst) blocks.open(statement);
    for (const step of steps[at] ?? []) {
      if (step.kind === "chain") reached.set(step, blocks.get(step.name));
      else bind(step, statement.start);
    }
    if (statement.isHeader && !opensFirst) blocks.open(statement);
    if (isRaise(statement, text)) blocks.current.raises = true;
  }
  blocks.reach({ parent: scope.header, keyword: "" });
  return { reached, bound, atEnd: (name) => blocks.get(name) };
}

export function meaningOf({ kind, origin }: Binding): Meaning {
  return kind === "delete" ? "unbound" : (origin ?? "own");
}

/** A second round of a loop sees what the first has bound. */
function bindingsInLoops(scope: Scope, steps: readonly (readonly Step[])[]): Map<Statement, Binding[]> {
  const found = new Map<Statement, Binding[]>();
  for (const [at, { parent }] of scope.statements.entries()) {
    for (let header = parent; header && header !== scope.header; header = header.parent) {
      if (header.keyword !== "for" && header.keyword !== "while") continue;
      const bindings = found.get(header) ?? [];
      found.set(header, bindings);
      for (const step of steps[at] ?? []) if (step.kind !== "chain" && step.kind !== "declare") bindings.push(step);
    }
  }
  return found;
}

/** The blocks around the statement that is being run. */
class OpenBlocks {
  current: Block;
  private readonly outer: Block[] = [];

  constructor(header: Statement | undefined) {
    this.current = { header, changes: new Map(), raises: false, branches: [] };
  }

  get(name: string): Meanings {
    let found = this.current.changes.get(name);
    for (let at = this.outer.length - 1; !found && at >= 0; at--) found = this.outer[at]?.changes.get(name);
    return found ?? UNBOUND;
  }

  set(name: string, meanings: Meanings): void {
    this.current.changes.set(name, meanings);
  }

  add(name: string, meanings: Iterable<Meaning>): void {
    this.set(name, new Set([...this.get(name), ...meanings]));
  }

  /** Closes what ends before this statement. */
  reach({ parent, keyword }: Pick<Statement, "parent" | "keyword">): void {
    while (this.current.header !== parent) {
      this.join();
      const closed = this.current;
      const around = this.outer.pop();
      if (!around) break;
      around.branches.push(closed);
      this.current = around;
    }
    if (!CONTINUES.has(keyword)) this.join();
  }

  open(header: Statement): void {
    const { branches } = this.current;
    const body = branches[0]?.header?.keyword === "try" ? branches[0] : undefined;
    // A handler starts anywhere in the body of its `try`, and an `else` at the end of it.
    if (body && branches.length === 1) for (const [name, meanings] of body.changes) this.add(name, meanings);
    const resumed = body && header.keyword === "else" ? branches.shift() : undefined;
    this.outer.push(this.current);
    this.current = { header, changes: resumed?.changes ?? new Map(), raises: resumed?.raises ?? false, branches: [] };
  }

  private join(): void {
    const { branches } = this.current;
    if (branches.length === 0) return;
    this.current.branches = [];
    const first = branches[0]?.header?.keyword ?? "";
    const isLoop = first === "for" || first === "while";
    const isExhaustive = ALWAYS_RUNS.has(first) || (!isLoop && branches.at(-1)?.header?.keyword === "else");
    const ways = branches.filter(({ raises }) => !raises);
    const joined = new Map<string, { meanings: Set<Meaning>; ways: number }>();
    for (const { changes } of ways) {
      for (const [name, meanings] of changes) {
        const entry = joined.get(name) ?? { meanings: new Set(), ways: 0 };
        joined.set(name, entry);
        for (const meaning of meanings) entry.meanings.add(meaning);
        entry.ways++;
      }
    }
    for (const [name, entry] of joined) {
      if (isExhaustive && entry.ways === ways.length) this.set(name, entry.meanings);
      else this.add(name, entry.meanings);
    }
  }
}
