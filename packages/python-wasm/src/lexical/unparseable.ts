/** Ends the reading of a file. The reader turns it into a result. */
export class Unparseable extends Error {
  readonly offset: number;

  constructor(reason: string, offset: number) {
    super(reason);
    this.offset = offset;
  }
}
