export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** Every place where the wanted lines follow each other, once all lines are put in one form. */
export function placesOfLines(
  lines: readonly string[],
  wanted: readonly string[],
  form: (line: string) => string,
): number[] {
  const [present, sought] = [lines.map(form), wanted.map(form)];
  return [...present.keys()].filter((at) => sought.every((line, offset) => line === present[at + offset]));
}

/** Each run of `length` lines. */
export function runsOfLines(lines: readonly string[], length: number): string[][] {
  return Array.from({ length: Math.max(lines.length - length + 1, 0) }, (_, at) => lines.slice(at, at + length));
}

/** The lines of a text. A line feed at its end starts no further one. */
export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

export const trimmed = (line: string): string => line.trim();

/** With the quotes and dashes of a keyboard in place of typographic ones. */
export function plainPunctuation(text: string): string {
  return text
    .replace(/[\u2010-\u2015]/g, "-")
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"');
}

export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
