// What a text must hold for a rule to match in it. Where that is not certain, nothing is asked for.
import type { NapiConfig, Rule, SgNode } from "@ast-grep/napi";
import type { Grammar } from "./grammar.ts";

export type Words = string | { readonly all: readonly Words[] } | { readonly any: readonly Words[] };

/** How much of the code around a node decides whether it matches. */
export type Reach = "statement" | "top-level statement" | "file";

export interface Needs {
  readonly inFile: Words;
  readonly inMatch: Words;
  readonly reach: Reach;
}

export function holds(text: string, words: Words): boolean {
  if (typeof words === "string") return text.includes(words);
  const isHeld = (each: Words): boolean => holds(text, each);
  return "all" in words ? words.all.every(isHeld) : words.any.some(isHeld);
}

const AROUND = ["inside", "precedes", "follows"] as const;

/** `config` is one that ast-grep accepts. */
export function needsOf(config: NapiConfig, grammar: Grammar): Needs {
  function wordsOf(
    rule: Rule,
    relations: readonly ("has" | (typeof AROUND)[number])[],
    open: readonly string[],
  ): Words {
    const { pattern, regex, all, any, matches } = rule;
    const of = (each: Rule): Words => wordsOf(each, relations, open);
    // A utility may lead back to itself through a relation.
    const name = typeof matches === "string" && !open.includes(matches) ? matches : undefined;
    const utility = name === undefined ? undefined : config.utils?.[name];
    return {
      all: [
        ...(pattern ? patternWords(pattern, grammar) : []),
        ...(regex ? regexWords(regex) : []),
        ...(all ?? []).map(of),
        ...(any ? [{ any: any.map(of) }] : []),
        ...(name && utility ? [wordsOf(utility, relations, [...open, name])] : []),
        ...relations.flatMap((relation) => (rule[relation] ? of(rule[relation]) : [])),
      ],
    };
  }
  return {
    inFile: wordsOf(config.rule, ["has", ...AROUND], []),
    inMatch: wordsOf(config.rule, ["has"], []),
    reach: reachOf(config, grammar),
  };
}

type Pattern = NonNullable<Rule["pattern"]>;

function treeOf(pattern: Pattern, grammar: Grammar): SgNode | null {
  if (typeof pattern === "string") return grammar.parsePattern(pattern);
  const root = grammar.parsePattern(pattern.context);
  return pattern.selector ? root.find({ rule: { kind: pattern.selector } }) : root;
}

/** ast-grep compares leaves only. So the text between a Python string's escapes, which is in no leaf, gives no word. */
function patternWords(pattern: Pattern, grammar: Grammar): string[] {
  const strictness = (typeof pattern === "string" ? undefined : pattern.strictness) ?? "smart";
  const comparesTokens = strictness === "smart" || strictness === "cst";
  if (!comparesTokens && strictness !== "ast" && strictness !== "relaxed") return [];

  const words = new Set<string>();
  const tree = treeOf(pattern, grammar);
  const pending = tree ? [tree] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const [kind, text] = [String(node.kind()), node.text()];
    if (kind === "ERROR" || kind.endsWith("comment")) continue;
    if (node.isLeaf() && !grammar.hasVariable(text) && (node.isNamed() || (comparesTokens && kind === text)))
      for (const word of text.match(/\w+|[^\w\s]{2,}/g) ?? []) words.add(word);
    // After `$$$`, ast-grep passes over a pattern's keywords and punctuation.
    let skipsTokens = false;
    for (const child of node.children()) {
      if (child.isNamed() || !skipsTokens) pending.push(child);
      if (child.isNamed()) skipsTokens = /^(\W)\1\1\w*$/.test(child.text());
    }
  }
  return [...words];
}

/** Only of an expression that is a choice of plain words, such as `^(get|set)$`. */
function regexWords(regex: string): Words[] {
  const bare = regex.replace(/^\^|\$$/g, "").replace(/^\((?:\?:)?(.*)\)$/, "$1");
  return /^[\w |]+$/.test(bare) ? [{ any: bare.split("|") }] : [];
}

function reachOf(config: NapiConfig, grammar: Grammar): Reach {
  const keys = new Set<string>();
  let holdsStatements = false;
  // Constraints and utilities count too, wherever they are used.
  JSON.stringify(config, (key, value: unknown) => {
    if (value == null) return value;
    keys.add(key);
    const text = key === "pattern" || key === "context" ? value : undefined;
    if (typeof text === "string")
      holdsStatements ||= grammar.blocks.some((kind) => grammar.parsePattern(text).find({ rule: { kind } }));
    if (key === "kind" && /\W/.test(String(value))) keys.add(/[+~:]/.test(String(value)) ? "follows" : "inside");
    return value;
  });
  const looksAside = ["precedes", "follows", "nthChild"].some((key) => keys.has(key));
  if (looksAside || (keys.has("inside") && keys.has("has"))) return "file";
  return holdsStatements || keys.has("inside") || keys.has("has") ? "top-level statement" : "statement";
}
