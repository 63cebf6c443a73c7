import type { Origin, Span, UseFact } from "@lehre/schema";
import { mentionsAny, normalName } from "../lexical/filter.ts";
import { mask } from "../lexical/mask.ts";
import type { Statement } from "../lexical/statement.ts";
import type { Lookup } from "./lookup.ts";
import type { NamedFile, Placed } from "./named-file.ts";
import { pathOf, type Scope } from "./scopes.ts";

/** Matches a text that has one of the words in it. */
export function anyWordOf(words: readonly string[]): RegExp {
  return new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"));
}

/** The chains that can turn out to have one of the words. Without words, all. */
export function chainsWith(named: NamedFile, words: RegExp | undefined): Placed[] {
  const { file } = named;
  if (!words) return file.statements.flatMap((statement) => named.chainsIn(statement));

  const aliases = new Set(
    named.imported.flatMap(({ name, origin }) => (origin && hasWord(origin, words) && !words.test(name) ? name : [])),
  );
  const hasClue = (code: string): boolean => words.test(code) || (aliases.size > 0 && mentionsAny(code, aliases));
  if (file.filters && aliases.size === 0 && !words.test(normalName(file.text))) return [];

  function mayHoldUse(statement: Statement): boolean {
    const source = file.sourceOf(statement);
    // Masking takes out the words of strings and comments, but also the letters beyond ASCII.
    return /[\x80-\uffff]/.test(source) ? hasClue(normalName(source)) : hasClue(source) && hasClue(mask(source).code);
  }
  return file.statements
    .filter((statement) => !file.filters || mayHoldUse(statement))
    .flatMap((statement) => named.chainsIn(statement))
    .filter(({ chain: { name, members } }) => aliases.has(name) || [name, ...members].some((it) => words.test(it)));
}

export function usesOf(
  chains: readonly Placed[],
  { scopes }: NamedFile,
  lookup: Lookup,
  spanOf: (from: number, to: number) => Span,
): UseFact[] {
  const paths = new Map<Scope, string[]>();
  const uses = chains.flatMap((placed): UseFact[] => {
    const { chain, statement } = placed;
    const { range, roles, keywords } = chain;
    const reference = lookup.referenceOf(placed);
    // To rebind a local is no use of it.
    if (chain.isTarget && chain.members.length === 0 && reference.origins.length === 0) return [];
    const scope = scopes.of(statement);
    const within = paths.get(scope) ?? pathOf(scope);
    paths.set(scope, within);
    const span = spanOf(statement.start + range.from, statement.start + range.to);
    return [{ ...reference, span, roles, ...(keywords && { keywords }), ...(within.length > 0 && { within }) }];
  });
  return uses.sort(({ span: a }, { span: b }) => a.line - b.line || a.column - b.column);
}

function hasWord(origin: Origin, words: RegExp): boolean {
  return origin.kind === "import" && [origin.module, ...origin.path].some((part) => words.test(part));
}
