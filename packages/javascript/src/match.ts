import { type MatchOptions, type Mended, matcherOf } from "@lehre/ast-grep";
import type { MatchFacts } from "@lehre/schema";
import { splitFile } from "./components/split.ts";
import type { Dialect } from "./read/dialect.ts";
import { parse } from "./read/parse.ts";
import { type Range, walk } from "./read/syntax.ts";

/** JavaScript is read as TSX. Its own grammar shapes parameters and classes otherwise, so a rule would fit only one. */
const GRAMMARS: Readonly<Record<Dialect, string>> = { jsx: "Tsx", tsx: "Tsx", ts: "TypeScript", dts: "TypeScript" };

const match = matcherOf({
  names: ["Tsx", "TypeScript"],
  blocks: ["statement_block", "class_body"],
  synonyms: new Map([["field_definition", "public_field_definition"]]),
  mend: mended,
});

/** The common things that the grammars cannot read. After one of them, they may lose the rest of the file. */
async function mended(code: string, grammar: string): Promise<Mended> {
  const syntax = await parse(code, grammar === GRAMMARS.ts ? "ts" : "tsx");
  if ("reason" in syntax) return { code, hidden: [] };
  const units = code.split("");
  const hidden = new Set<string>();
  function hide(word: string, found: RegExp, { start, end }: Range, filler: string): void {
    for (const { index, 0: text } of code.slice(start, end).matchAll(found)) {
      units.fill(filler, start + index, start + index + text.length);
      hidden.add(word);
    }
  }
  walk(syntax.program, undefined, (node) => {
    // The variance in `Box<in out T>`.
    if (node.type === "TSTypeParameter" && (node.in || node.out)) units.fill(" ", node.start, node.name.start);
    if (node.type === "TSImportType") hide("import", /^import\([^()]*\)/g, node, "_");
    if (node.type === "ExportAllDeclaration") hide("export", /(?<=^export +)type/g, node, " ");
    const literal = node.type === "TSLiteralType" ? node.literal : node;
    if (literal.type === "TSTemplateLiteralType" || (literal !== node && literal.type === "TemplateLiteral"))
      hide("\\", /\\./g, node, "_");
    const text = node.type === "JSXAttribute" && node.value?.type === "Literal" ? node.value : node;
    if (text !== node || node.type === "JSXText") hide("&", /&(?!#?\w+;)/g, text, "+");
    // Without a semicolon, an overload that starts with `<T>` is taken for type arguments of the line above.
    const members = node.type === "TSTypeLiteral" ? node.members : node.type === "TSInterfaceBody" ? node.body : [];
    for (const [at, { end }] of members.entries()) {
      const isOpen = /^[^;,]\s$/.test(code.slice(end - 1, end + 1));
      if (isOpen && members[at + 1]?.type === "TSCallSignatureDeclaration") units[end] = ";";
    }
  });
  return { code: units.join(""), hidden: [...hidden] };
}

export async function matchScripts(
  path: string,
  text: string,
  rules: readonly string[],
  options?: MatchOptions,
): Promise<MatchFacts[]> {
  const component = splitFile(path, text);
  if ("reason" in component) return rules.map((rule) => ({ rule, spans: [], fault: { reason: component.reason } }));
  const codes = component.scripts.map(({ start, end, dialect }) => ({ start, end, grammar: GRAMMARS[dialect] }));
  return match(text, codes, rules, options);
}
