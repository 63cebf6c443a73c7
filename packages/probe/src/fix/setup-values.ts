import { HIDDEN, spellingsOf } from "@lehre/invariants";
import type { Change } from "./store.ts";

/** Finds the values of `--setup` in code. It goes by value alone, as code may well hold what looks like a credential. */
export class SetupValues {
  private readonly spellings: readonly (readonly [name: string, spelling: string])[];

  constructor(setup: Readonly<Record<string, string>>) {
    this.spellings = Object.entries(setup)
      .flatMap(([name, value]) => spellingsOf(value).map((spelling) => [name, spelling] as const))
      .sort(([, a], [, b]) => b.length - a.length);
  }

  areIn(text: string): boolean {
    return this.spellings.some(([, spelling]) => text.includes(spelling));
  }

  hiddenIn(text: string): string {
    return this.spellings.reduce((rest, [, spelling]) => rest.replaceAll(spelling, HIDDEN), text);
  }

  /** A value that a file had already, such as a default password, is not the fix's doing. */
  leaksIn(changes: readonly Change[]): string[] {
    const added = (before = "", after = ""): string | undefined =>
      this.spellings.find(([, spelling]) => after.split(spelling).length > before.split(spelling).length)?.[0];
    return (this.spellings.length > 0 ? changes : []).flatMap(({ before, after }) => {
      const [inName, inContent] = [added(before?.name, after?.name), added(before?.content(), after?.content())];
      if (inName) return `the name of ${after?.path} holds the setup value ${inName}`;
      return inContent ? `the fix writes the setup value ${inContent} into ${after?.path}` : [];
    });
  }
}
