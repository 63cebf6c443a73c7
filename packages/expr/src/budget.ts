import { Failure } from "./errors.ts";

const MAX_WORK = 100_000;
const MAX_ELEMENTS = 10_000;

/** Counts iterations, and the lengths of what is compared, joined, repeated or passed to a call. */
export class Budget {
  private spent = 0;

  spend(units: number): void {
    this.spent += units;
    if (this.spent > MAX_WORK) throw new Failure("it takes more than the limit of 100,000 units of work");
  }
}

export function limitElements(count: number): void {
  if (count > MAX_ELEMENTS) throw new Failure("it makes more than the limit of 10,000 elements");
}
