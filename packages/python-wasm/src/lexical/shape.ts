/** An import statement with its names taken out. A codebase has thousands of imports, in a few dozen shapes. */
export interface Shape {
  /** Such as `from ._0 import _1`. */
  readonly source: string;
  /** The statement, as a string of its own. */
  readonly statement: string;
  /** Puts the names back into a text made of placeholders. */
  fill(text: string): string;
}

const PLAIN_IMPORT = /^(?:import|from) [\w .,*()\n]*$/;
// The grammar can tell these from any other name, so they stay.
const KEYWORDS = new Set(
  "False None True __future__ and as assert async await break case class continue def del elif else except exec finally for from global if import in is lambda lazy match nonlocal not or pass print raise return try type while with yield _".split(
    " ",
  ),
);
const WORD = /\b([A-Za-z_]\w*)/;
// The grammar reads a dotted name here as it reads a plain one, so one placeholder does for it.
const FROM_MODULE = /^(from \.*)([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)(?= import )/;
const NO_HEAD = { length: 0, outline: "" };
const MAX_REMEMBERED = 1000;

// The same few texts come up for every import, and a replacement that calls back is slow.
const numbered = remembered((outline) => {
  let count = 0;
  return `${outline} `.replaceAll("#", () => `_${count++}`).replace(/\s+/g, " ");
});
const piecesOf = remembered((text) =>
  text.split(/\b_(\d+)/).map((piece, at) => (at % 2 === 1 ? Number(piece) : piece)),
);

export function shapeOf(source: string): Shape | undefined {
  if (!PLAIN_IMPORT.test(source)) return undefined;
  // Joining copies the text. Names cut from the file itself would keep all of it in memory.
  const statement = [source, ""].join(" ").slice(0, -1);
  const from = FROM_MODULE.exec(statement);
  const module = from?.[2];
  const names = module === undefined || module.split(".").some(isKeyword) ? [] : [module];
  const head = from && names.length > 0 ? { length: from[0].length, outline: `${from[1]}#` } : NO_HEAD;
  const parts = statement.slice(head.length).split(WORD);
  for (let at = 1; at < parts.length; at += 2) {
    const word = parts[at] ?? "";
    if (isKeyword(word)) continue;
    names.push(word);
    parts[at] = "#";
  }
  return {
    source: numbered(head.outline + parts.join("")),
    statement,
    fill(text) {
      let filled = "";
      for (const piece of piecesOf(text)) filled += typeof piece === "number" ? (names[piece] ?? "") : piece;
      return filled;
    },
  };
}

function isKeyword(word: string): boolean {
  return KEYWORDS.has(word);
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
