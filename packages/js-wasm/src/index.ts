import { decodeText, type Facts, MAX_SOURCE_BYTES } from "@lehre/schema";
import { collectFacts } from "./collect.ts";
import { dialectOf } from "./dialect.ts";
import { grammarJudge } from "./grammar-judge.ts";
import { Guesser } from "./lexical/judge.ts";

/** Returns a function from the bytes of a TypeScript or JavaScript file to its facts. `path` tells the dialect. */
export function scriptReader(): (content: Uint8Array, path: string) => Promise<Facts> {
  return async (content, path) => {
    if (content.length > MAX_SOURCE_BYTES)
      return { status: "unparseable", reason: "it is larger than the limit of 10 MB" };
    const text = decodeScript(content);
    const dialect = dialectOf(path);
    const guesser = new Guesser();
    const facts = collectFacts(text, dialect, guesser);
    if (facts.status === "read" && !guesser.isUnsure) return facts;

    // The grammar is slow to load, so it is asked only before a file is refused or a doubtful guess is trusted.
    const judge = await grammarJudge(text, dialect);
    const judged = judge && collectFacts(text, dialect, judge);
    return judged?.status === "read" ? judged : facts;
  };
}

/** The lines of a TypeScript or JavaScript file, numbered as its facts are. */
export function scriptLines(content: Uint8Array): string[] {
  return decodeScript(content).split("\n");
}

function decodeScript(content: Uint8Array): string {
  const text = decodeText(content);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}
