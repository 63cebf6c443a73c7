const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/g;
const NOTHING = /^(?:#.*|\/\/.*|pass|\.\.\.|export\s*\{\s*\};?|["']use strict["'];?|;?)$/;

/** The lines that do something, trimmed. It knows no language well, and serves only to tell whether code has gone. */
export function codeLinesOf(content: string): string[] {
  return content
    .replace(BLOCK_COMMENT, (text, at: number) =>
      /(?:^|\s)$/.test(content.slice(Math.max(at - 1, 0), at)) ? "" : text,
    )
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !NOTHING.test(line));
}
