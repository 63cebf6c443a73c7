/** A check that is not in the language. `offset` counts UTF-16 units from 0. */
export class Refusal extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** Where Python would raise, or a limit is reached. */
export class Failure extends Error {}
