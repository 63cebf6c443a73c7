/** An import statement with its names taken out. A codebase has thousands of imports, in a few dozen shapes. */
export interface Shape {
  /** Such as `from _0._1 import _2`. */
  readonly source: string;
  /** Puts the names back into a text made of placeholders. */
  fill(text: string): string;
}

const PLAIN_IMPORT = /^(?:import|from) [\w .,*()\n]*$/;
// The grammar can tell these from any other name, so they stay.
const KEYWORDS =
  "False|None|True|__future__|and|as|assert|async|await|break|case|class|continue|def|del|elif|else|except|exec|finally|for|from|global|if|import|in|is|lambda|lazy|match|nonlocal|not|or|pass|print|raise|return|try|type|while|with|yield|_";
const NAME = new RegExp(String.raw`\b(?!(?:${KEYWORDS})\b)[A-Za-z_]\w*`, "g");
const MAX_REMEMBERED = 1000;

// The same few texts come up for every import, and a replacement that calls back is slow.
const numbered = remembered((outline) => {
  let count = 0;
  return outline.replaceAll("#", () => `_${count++}`).replace(/\s+/g, " ");
});
const piecesOf = remembered((text) => text.split(/\b_(\d+)/));

export function shapeOf(statement: string): Shape | undefined {
  if (!PLAIN_IMPORT.test(statement)) return undefined;
  // Joining copies the text. Names cut from the file itself would keep all of it in memory.
  const copy = [statement, ""].join(" ");
  const names = copy.match(NAME) ?? [];
  return {
    source: numbered(copy.replace(NAME, "#")),
    fill: (text) =>
      piecesOf(text).reduce((filled, piece, at) => filled + (at % 2 === 1 ? (names[Number(piece)] ?? "") : piece)),
  };
}

function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= MAX_REMEMBERED) results.clear();
    const result = work(text);
    results.set(text, result);
    return result;
  };
}
