import type { Parsed } from "./parsed.ts";
import { READ, type Step } from "./steps.ts";

const DOTTED_NAME = /(?<![\w.])([a-z_]\w*(?: *\. *\w+)*) *([(=]?)/gi;
const NO_NAME = new Set(["_", "as", "None", "True", "False"]);

/** The names in the pattern of a `case`, which the grammar is not shown. What follows a name says what it is. */
export function namesInPattern({ masked, wordAt }: Parsed): Step[] {
  const pattern = masked.slice(0, /\bif\b/.exec(masked)?.index);
  return [...pattern.matchAll(DOTTED_NAME)].flatMap(({ 1: dotted = "", 2: next, index }): Step[] => {
    const [name = "", ...members] = [...dotted.matchAll(/\w+/g)].map((word) =>
      wordAt({ from: index + word.index, to: index + word.index + word[0].length }),
    );
    const range = { from: index, to: index + dotted.length };
    if (index === 0 || next === "=") return [];
    if (members.length > 0 || next === "(") return [{ kind: "chain", name, members, range, roles: READ }];
    return NO_NAME.has(name) ? [] : [{ kind: "bind", name, range }];
  });
}
