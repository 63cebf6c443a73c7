/** Levenshtein distance. Past `limit` it gives up, and returns infinity. */
export function editDistance(a: string, b: string, limit: number = Number.POSITIVE_INFINITY): number {
  if (Math.abs(a.length - b.length) > limit) return Number.POSITIVE_INFINITY;
  const row = Uint32Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let line = 0; line < a.length; line++) {
    let [diagonal, left, least] = [line, line + 1, line + 1];
    for (let column = 1; column <= b.length; column++) {
      const above = row[column] ?? 0;
      left = Math.min(above + 1, left + 1, diagonal + (a[line] === b[column - 1] ? 0 : 1));
      row[column] = left;
      diagonal = above;
      least = Math.min(least, left);
    }
    row[0] = line + 1;
    if (least > limit) return Number.POSITIVE_INFINITY;
  }
  return row[b.length] ?? 0;
}
