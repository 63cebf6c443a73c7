import type { ImportedName } from "@lehre/schema";
import type { Statement } from "./lexical/statement.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import type { SplitFile } from "./split-file.ts";
import { CONSTRUCT_NODES, calleeOf, constructAt, type FoundConstruct } from "./syntax/constructs.ts";
import { readDynamicImport } from "./syntax/dynamic-imports.ts";
import { type ImportStatement, readImport } from "./syntax/imports.ts";
import type { Parsed, Range } from "./syntax/parsed.ts";

interface FoundImport {
  readonly range: Range;
  readonly names: readonly ImportedName[];
  /** It is `lazy`, or in the body of a lambda. */
  readonly isDeferred: boolean;
}

/** What one statement holds, wherever it stands. */
export interface StatementFacts {
  readonly imports: readonly FoundImport[];
  readonly constructs: readonly FoundConstruct[];
  /** If it is an import statement. */
  readonly imported?: ImportStatement;
}

/** A file's own names for `importlib` and its functions, and what each stands for. */
type Importers = ReadonlyMap<string, string>;

export function factsOfStatement(file: SplitFile, statement: Statement, importers?: Importers): StatementFacts {
  return file.parse(statement, (parsed) => factsIn(parsed, statement, importers));
}

function factsIn(parsed: Parsed, { start }: Statement, importers?: Importers): StatementFacts {
  if (!/^from\b|\bimport\b/.test(parsed.masked)) return factsInExpressions(parsed, importers);
  const found = readImport(parsed);
  if (!found) throw new Unparseable("this import statement cannot be read", start);
  const { range, names, isWildcard } = found;
  const imports = [{ range, names, isDeferred: parsed.masked.startsWith("lazy") }];
  const constructs: FoundConstruct[] = [];
  if (isWildcard) constructs.push({ name: "wildcard-import", range });
  if (names[0]?.module.startsWith(".")) constructs.push({ name: "relative-import", range });
  return { imports, constructs, imported: found };
}

function factsInExpressions(parsed: Parsed, importers?: Importers): StatementFacts {
  const nodes = parsed.root.descendantsOfType(CONSTRUCT_NODES).filter((node) => node !== null);
  let lambdaBodies: Range[] | undefined;
  const imports = nodes.flatMap((node) => {
    if (node.type !== "call") return [];
    const callee = calleeOf(node, parsed).replace(/^[^.]+/, (head) => importers?.get(head) ?? head);
    const names = readDynamicImport(node, callee, parsed);
    if (names.length === 0) return [];
    const range = parsed.rangeOf(node);
    lambdaBodies ??= lambdaBodiesIn(parsed);
    return [{ range, names, isDeferred: lambdaBodies.some(({ from, to }) => from <= range.from && range.to <= to) }];
  });
  return { imports, constructs: nodes.flatMap((node) => constructAt(node, parsed) ?? []) };
}

function lambdaBodiesIn({ root, rangeOf }: Parsed): Range[] {
  return root
    .descendantsOfType("lambda")
    .flatMap((node) => node?.childForFieldName("body") ?? [])
    .map(rangeOf);
}
