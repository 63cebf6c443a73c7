import { type ImportedName, outlineOf } from "@lehre/schema";
import { type Shape, shapeOf } from "./lexical/shape.ts";
import type { FoundConstruct } from "./syntax/constructs.ts";
import type { ImportStatement } from "./syntax/imports.ts";
import type { Range } from "./syntax/parsed.ts";

/** What one statement yields, wherever it stands. */
export interface Yield {
  readonly imports: readonly { readonly range: Range; readonly names: readonly ImportedName[] }[];
  readonly constructs: readonly FoundConstruct[];
  readonly aliases: ImportStatement["aliases"];
}

const NOWHERE = { line: 1, column: 1, endLine: 1, endColumn: 1 };
const outlines = new WeakMap<Yield, string>();

/** What the grammar said of an import's shape, with the names put back. */
export class PlainImport implements Yield {
  readonly outline: string;
  readonly nameCount: number;
  readonly length: number;
  readonly constructs: Yield["constructs"];
  readonly aliases: Yield["aliases"];
  private readonly template: Yield;
  private readonly statement: string;
  private filled: Yield["imports"] | undefined;

  constructor(template: Yield, { statement, fill }: Shape) {
    const { imports, constructs, aliases } = template;
    this.template = template;
    this.statement = statement;
    this.length = statement.trimEnd().length;
    this.outline = fill(outlineOfTemplate(template));
    this.nameCount = imports[0]?.names.length ?? 0;
    this.constructs = constructs.length > 0 ? constructs.map(({ name }) => ({ name, range: this.range })) : constructs;
    this.aliases = aliases.length > 0 ? aliases.map(([alias, original]) => [fill(alias), fill(original)]) : aliases;
  }

  /** Made on demand, since in most files the outline does for them. */
  get imports(): Yield["imports"] {
    if (this.filled) return this.filled;
    const fill = shapeOf(this.statement)?.fill ?? String;
    const fillName = ({ module, member }: ImportedName): ImportedName =>
      member === undefined ? { module: fill(module) } : { module: fill(module), member: fill(member) };
    this.filled = this.template.imports.map(({ names }) => ({ range: this.range, names: names.map(fillName) }));
    return this.filled;
  }

  private get range(): Range {
    return { from: 0, to: this.length };
  }
}

/** Empty if it has none. */
function outlineOfTemplate(template: Yield): string {
  let outline = outlines.get(template);
  if (outline === undefined) {
    const imports = template.imports.map(({ names }) => ({ span: NOWHERE, names, typeOnly: false }));
    outline = outlineOf({ status: "read", imports, constructs: [], suppressions: [] }) ?? "";
    outlines.set(template, outline);
  }
  return outline;
}
