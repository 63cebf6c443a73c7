import type { Origin } from "@lehre/schema";
import type { Statement } from "../lexical/statement.ts";
import type { SplitFile } from "../split-file.ts";
import type { ImportStatement } from "../syntax/imports.ts";
import { namesIn } from "../syntax/names.ts";
import { ASSIGN, type Binding, type Chain, type StatementNames, type Step } from "../syntax/steps.ts";
import { Scopes } from "./scopes.ts";

/** A chain and where it stands. */
export interface Placed {
  readonly chain: Chain;
  readonly statement: Statement;
}

// These may match too much, never too little.
const BINDS = /[=:]|^del\b/;
const BINDS_IN_HEADER = /:=|^(?:for|with|async[\s\\]+(?:for|with)|except|case)\b/;

/** A file's scopes, and the names in each statement, which is parsed at most once. */
export class NamedFile {
  readonly file: SplitFile;
  readonly scopes: Scopes;
  /** What the import statements bind. */
  readonly imported: Binding[] = [];
  private readonly known = new Map<Statement, StatementNames>();

  constructor(file: SplitFile, imports: ReadonlyMap<Statement, ImportStatement>) {
    this.file = file;
    this.scopes = new Scopes(file);
    // One object for each origin, so that a set holds it once however often it is imported.
    const origins = new Map<string, Origin>();
    for (const [statement, { bound, range }] of imports) {
      const steps = bound.map(({ name, module, path }): Binding => {
        const key = `${module} ${path}`;
        const origin = origins.get(key) ?? { kind: "import", module, path };
        origins.set(key, origin);
        return { kind: "bind", name, range, origin };
      });
      for (const step of steps) this.imported.push(step);
      this.known.set(statement, { steps });
    }
  }

  namesIn(statement: Statement): StatementNames {
    const names = this.known.get(statement) ?? this.read(statement);
    this.known.set(statement, names);
    return names;
  }

  chainsIn(statement: Statement): Placed[] {
    return this.namesIn(statement).steps.flatMap((chain) => (chain.kind === "chain" ? { chain, statement } : []));
  }

  /** All that bind one of `names`, or any name. Others come along if the statement has been parsed. */
  stepsOf(statement: Statement, names?: ReadonlySet<string>): readonly Step[] {
    const isNeeded = this.known.has(statement) || this.mayBind(statement, names);
    const steps = isNeeded ? this.namesIn(statement).steps : [];
    const defined = this.scopes.opened.get(statement);
    return defined ? [...steps, { kind: "bind", name: defined.name, range: defined.range }] : steps;
  }

  bindingsOf(statements: readonly Statement[], names?: ReadonlySet<string>): Binding[] {
    return statements.flatMap((statement) => this.stepsOf(statement, names).filter((step) => step.kind !== "chain"));
  }

  private mayBind(statement: Statement, names: ReadonlySet<string> | undefined): boolean {
    const { file } = this;
    if (!file.filters) return true;
    return names?.size !== 0 && this.hasBindingForm(statement) && (!names || file.mayMention(statement, names));
  }

  private hasBindingForm(statement: Statement): boolean {
    return (statement.isHeader ? BINDS_IN_HEADER : BINDS).test(this.file.sourceOf(statement));
  }

  /** To bind a bare name is a use of it only if that changes what is already there: by `+=`, or after `global`. */
  private read(statement: Statement): StatementNames {
    const names = this.file.parse(statement, (parsed) => namesIn(parsed, statement));
    const { declared } = this.scopes.of(statement);
    const canBind = this.hasBindingForm(statement);
    const steps = names.steps.flatMap((step): Step[] => {
      const { kind, name, range } = step;
      // In broken code the grammar may guess at a binding where there can be none.
      if (kind !== "chain" && !canBind) return [];
      if (kind === "chain" || (kind !== "augment" && declared.get(name) !== "global")) return [step];
      return [{ kind: "chain", name, members: [], range, roles: ASSIGN, isTarget: true }, step];
    });
    return { ...names, steps };
  }
}
