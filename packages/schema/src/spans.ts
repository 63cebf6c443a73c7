/** Lines and columns count from 1, columns in UTF-16 units. The end column is exclusive. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** For an import that is only asked about, and stands in no file. */
export const NOWHERE: Span = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** Returns a function from offsets to a span. It indexes the text only as far as it is asked. */
export function spansIn(text: string): (from: number, to: number) => Span {
  const lineStarts = [0];
  let unindexed = 0;

  function lineIndexAt(offset: number): number {
    while (unindexed <= offset) {
      unindexed = text.indexOf("\n", unindexed) + 1 || Number.POSITIVE_INFINITY;
      lineStarts.push(unindexed);
    }
    let low = 0;
    for (let high = lineStarts.length - 1; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low;
  }

  return (from, to) => {
    const first = lineIndexAt(from);
    const last = lineIndexAt(to);
    return {
      line: first + 1,
      column: from - (lineStarts[first] ?? 0) + 1,
      endLine: last + 1,
      endColumn: to - (lineStarts[last] ?? 0) + 1,
    };
  };
}
