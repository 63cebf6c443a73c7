import { matchAt } from "./characters.ts";

const MERGE_MARKER = /<{7}(?!\S)|={7}(?!\S)|>{7} |\|{7}(?!\S)/y;

/** Ends the reading of a file. The reader turns it into a result. */
export class Unparseable extends Error {
  readonly offset: number;

  constructor(reason: string, offset: number) {
    super(reason);
    this.offset = offset;
  }
}

export function refuseMergeMarker(text: string, at: number): void {
  if ((at === 0 || text[at - 1] === "\n") && matchAt(text, at, MERGE_MARKER) !== "")
    throw new Unparseable("it has an unresolved merge conflict", at);
}
