import type { NapiConfig, SgNode } from "@ast-grep/napi";
import { type MatchFacts, once, type Span, spansIn } from "@lehre/schema";
import { adapted } from "./adapt.ts";
import { type Grammar, type Grammars, loadGrammars } from "./grammar.ts";
import { holds, type Needs, needsOf } from "./needs.ts";
import { errorsIn, isTooDeep, type Range, rangeOf, regionOf } from "./unread.ts";

/** A range of a file that is parsed by itself, and the name of its grammar. */
export interface Code extends Range {
  readonly grammar: string;
}

export interface MatchOptions {
  /** False also parses code that lacks a word which a rule needs. It is slower, and exists to check the filter. */
  readonly filter?: boolean;
}

/** A rule is the JSON of `{rule, constraints, utils}`. Never rejects. */
export type Matcher = (
  text: string,
  codes: readonly Code[],
  rules: readonly string[],
  options?: MatchOptions,
) => Promise<MatchFacts[]>;

/** A rule as one grammar takes it. */
interface Search extends Needs {
  readonly config: NapiConfig;
}

/** Its searches by the name of their grammar, or why it has none. */
type Compiled = ReadonlyMap<string, Search> | string;

interface Found {
  readonly matches: readonly Range[];
  readonly fault?: { readonly reason: string; readonly at: Range };
}

/** ast-grep loads when the matcher is first called. */
export function matcherOf(language: Grammars): Matcher {
  const loaded = once(() => loadGrammars(language));
  const compiled = new Map<string, Compiled>();

  const match: Matcher = async (text, codes, rules, { filter = true } = {}) => {
    const grammars = await loaded();
    const spanOf = spansIn(text);
    const searchers = codes.map(({ start, end, grammar: name }) => {
      const grammar = grammars.find((each) => each.name === name);
      if (!grammar) throw new Error(`there is no grammar ${name}`);
      return { name, start, search: searcherOf(text.slice(start, end), grammar, language, filter) };
    });

    async function factsOf(rule: string): Promise<MatchFacts> {
      const searches = compiled.get(rule) ?? compile(rule, grammars, language);
      compiled.set(rule, searches);
      if (typeof searches === "string") return { rule, spans: [], fault: { reason: searches } };
      const spans: Span[] = [];
      let fault: MatchFacts["fault"];
      for (const { name, start, search } of searchers) {
        const inFile = (range: Range): Span => spanOf(start + range.start, start + range.end);
        const own = searches.get(name);
        const found = own && (await search(own));
        for (const range of found?.matches ?? []) spans.push(inFile(range));
        fault ??= found?.fault && { reason: found.fault.reason, span: inFile(found.fault.at) };
      }
      return { rule, spans, ...(fault && { fault }) };
    }

    const facts: MatchFacts[] = [];
    for (const rule of rules) facts.push(await factsOf(rule));
    return facts;
  };

  return (text, codes, rules, options) =>
    match(text, codes, rules, options).catch((error: unknown) => {
      const why = (error instanceof Error ? error.message : String(error)).split("\n")[0];
      const reason = `ast-grep, which code-pattern rules need, cannot be loaded on Node ${process.versions.node}: ${why}`;
      return rules.map((rule) => ({ rule, spans: [], fault: { reason, ofInstallation: true } }));
    });
}

/** One grammar's refusal holds for all, so that an example in any dialect shows it. */
function compile(rule: string, grammars: readonly Grammar[], { synonyms }: Grammars): Compiled {
  const searches = new Map<string, Search>();
  for (const grammar of grammars) {
    const others = grammars.filter((each) => each !== grammar);
    const config = adapted(JSON.parse(rule), grammar, others, synonyms);
    const refusal = grammar.refusalOf(config);
    if (refusal !== undefined) return `ast-grep refuses the rule: ${refusal}`;
    searches.set(grammar.name, { config, ...needsOf(config, grammar) });
  }
  return searches;
}

/** Undefined if it is too deep. */
async function treeOf(code: string, grammar: Grammar): Promise<{ root: SgNode; errors: SgNode[] } | undefined> {
  const root = await grammar.parse(code);
  return root && !isTooDeep(root) ? { root, errors: errorsIn(root) } : undefined;
}

/** The code is parsed once, when the first search needs it. */
function searcherOf(
  code: string,
  grammar: Grammar,
  { mend }: Grammars,
  filter: boolean,
): (search: Search) => Promise<Found> {
  const asWritten = once(() => treeOf(code, grammar));
  const mending = once(async () => {
    const mended = (await asWritten())?.errors.length ? await mend?.(code, grammar.name) : undefined;
    return mended && mended.code !== code ? { ...mended, tree: await treeOf(mended.code, grammar) } : undefined;
  });

  return async ({ config, inFile, inMatch, reach }) => {
    const mayMatch = holds(code, inFile);
    if (filter && !mayMatch) return { matches: [] };
    const mended = await mending();
    const isServed = mended && !mended.hidden.some((word) => JSON.stringify(config).includes(word));
    const tree = isServed ? mended.tree : await asWritten();
    const matches = tree?.root.findAll(config).map(rangeOf) ?? [];
    if (!mayMatch) return { matches };
    if (!tree) return { matches, fault: { reason: TOO_DEEP, at: { start: 0, end: 0 } } };

    const unread = tree.errors.find((error) => {
      if (reach === "file") return true;
      const { start, end } = regionOf(error, reach, grammar.blocks);
      return holds(code.slice(start, end), inMatch);
    });
    return { matches, fault: unread && { reason: UNREAD, at: rangeOf(unread) } };
  };
}

const TOO_DEEP = "the code is nested too deeply for ast-grep";
const UNREAD = "ast-grep's grammar cannot read this code, which might hold a match";
