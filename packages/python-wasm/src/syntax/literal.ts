const LITERAL = /^([ruf]*)("""|'''|"|')(.*)\2$/is;
const ESCAPE = /\\(?:\n|([0-7]{1,3})|x([\da-f]{2})|u([\da-f]{4}))/gi;

/** The value of adjacent string literals, as far as a module name can need. Bytes and templates have none. */
export function literalValue(run: readonly string[]): string | undefined {
  let value = "";
  for (const literal of run) {
    const [, prefix, , body] = LITERAL.exec(literal) ?? [];
    if (prefix === undefined || body === undefined) return undefined;
    value += /r/i.test(prefix) ? body : body.replace(ESCAPE, character);
  }
  return value;
}

function character(_escape: string, octal?: string, byte?: string, unit?: string): string {
  const digits = octal ?? byte ?? unit;
  return digits === undefined ? "" : String.fromCharCode(Number.parseInt(digits, octal ? 8 : 16));
}
