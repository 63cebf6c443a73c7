import { type MatchOptions, matcherOf } from "@lehre/ast-grep";
import type { MatchFacts } from "@lehre/schema";

const match = matcherOf({
  names: ["python"],
  blocks: ["block"],
  // The scanner has room for about 380 open blocks, and each needs an indentation of its own. Python allows 100.
  overflowsOn: (code) => new Set(code.match(/^[ \t\f]+(?:\\\n[ \t\f]*)*/gm)).size > 350,
  load: async () => (await import("@ast-grep/lang-python")).default,
});

export function matchPython(text: string, rules: readonly string[], options?: MatchOptions): Promise<MatchFacts[]> {
  return match(text, [{ start: 0, end: text.length, grammar: "python" }], rules, options);
}
