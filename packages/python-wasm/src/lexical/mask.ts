import { scanStatement } from "./scan.ts";

interface Masked {
  /** One line of ASCII code, with every token at the offset that it has in the statement. */
  readonly code: string;
  /** The source of each run of adjacent string literals, by the offset of the `""` that stands for it. */
  readonly literals: ReadonlyMap<number, readonly string[]>;
}

/**
 * Takes out of a statement what the grammar handles badly and no fact depends on. Comments and line
 * breaks become spaces. A run of literals becomes `""`, and each field in it a call on that, so that
 * `f"a{x}b{y!r}"` reads `"" (x) (y)`.
 */
export function mask(statement: string): Masked {
  const pieces: string[] = [];
  const literals = new Map<number, string[]>();
  let run: string[] | undefined;
  let copied = 0;

  const takeCode = (to: number): string => {
    const code = plainCode(statement.slice(copied, to));
    if (code.trim() !== "") run = undefined;
    return code;
  };

  if (/["'#]/.test(statement)) {
    scanStatement(statement, 0, false, {
      comment(from, to) {
        pieces.push(takeCode(from), " ".repeat(to - from));
        copied = to;
      },
      literalText(from, to, startsLiteral, opensField) {
        const code = takeCode(from);
        const startsRun = startsLiteral && !run;
        const lead = startsRun ? '""' : startsLiteral ? "" : ")";
        const tail = opensField ? "(" : "";
        pieces.push(startsLiteral ? code : asArguments(code), lead.padEnd(to - from - tail.length) + tail);
        copied = to;
        run ??= [];
        if (startsRun) literals.set(from, run);
        run.push(statement.slice(from, to));
        if (opensField) run = undefined;
      },
    });
  }
  pieces.push(takeCode(statement.length));
  return { code: pieces.join(""), literals };
}

/** Names are read from the source, so the grammar need not know today's Unicode. */
function plainCode(code: string): string {
  const flat = code.replace(/[\n\f\t\\]/g, " ");
  return /[\x80-\uffff]/.test(flat)
    ? flat.replace(/[^\0-\x7f]/gu, (letter) => (isNamePart(letter) ? "_" : "?").repeat(letter.length))
    : flat;
}

/** Unassigned code points and undecodable bytes count too: they are letters that this runtime does not know. */
function isNamePart(letter: string): boolean {
  return /[\p{ID_Continue}\p{Cn}\ufffd]/u.test(letter);
}

/** Drops the `=` of `{x=}`. */
function asArguments(field: string): string {
  const expression = field.trimEnd();
  return expression.endsWith("=") ? expression.slice(0, -1).padEnd(field.length) : field;
}
