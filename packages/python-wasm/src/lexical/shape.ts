/** An import statement with its names taken out. A codebase has thousands of imports, in a few dozen shapes. */
export interface Shape {
  /** Such as `from _0._1 import _2`. */
  readonly source: string;
  /** Puts the names back into a text made of placeholders. */
  fill(text: string): string;
}

const PLAIN_IMPORT = /^(?:import|from) [\w .,*()\n]*$/;
// The grammar can tell these from any other name, so they stay.
const KEYWORD =
  /^(?:\d.*|False|None|True|__future__|and|as|assert|async|await|break|case|class|continue|def|del|elif|else|except|exec|finally|for|from|global|if|import|in|is|lambda|lazy|match|nonlocal|not|or|pass|print|raise|return|try|type|while|with|yield|_)$/;

export function shapeOf(statement: string): Shape | undefined {
  if (!PLAIN_IMPORT.test(statement)) return undefined;
  // Joining copies the text. Names cut from the file itself would keep all of it in memory.
  const names: string[] = [];
  const copy = [statement, ""].join(" ");
  return {
    source: copy
      .replace(/\w+/g, (word) => (KEYWORD.test(word) ? word : `_${names.push(word) - 1}`))
      .replace(/\s+/g, " "),
    fill: (text) => text.replace(/\b_\d+/g, (placeholder) => names[Number(placeholder.slice(1))] ?? ""),
  };
}
