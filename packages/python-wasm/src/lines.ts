import { decodePython } from "./decode.ts";
import { endOfLine } from "./lexical/characters.ts";
import { Unparseable } from "./lexical/unparseable.ts";

/** The lines of a Python file, numbered as its facts are. Empty if it cannot be decoded. */
export function pythonLines(bytes: Uint8Array): string[] {
  return textOf(bytes)?.split("\n") ?? [];
}

/** The same, with gaps for all but the lines that have these `numbers`, which must ascend. */
export function pythonLinesAt(bytes: Uint8Array, numbers: readonly number[]): string[] {
  const text = textOf(bytes);
  const lines: string[] = [];
  if (text === undefined) return lines;
  let [line, start] = [1, 0];
  for (const number of numbers) {
    for (; line < number && start <= text.length; line++) start = endOfLine(text, start) + 1;
    if (start <= text.length) lines[line - 1] = text.slice(start, endOfLine(text, start));
  }
  return lines;
}

function textOf(bytes: Uint8Array): string | undefined {
  try {
    return decodePython(bytes);
  } catch (error) {
    if (error instanceof Unparseable) return undefined;
    throw error;
  }
}
