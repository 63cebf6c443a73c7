// The text is in memory as UTF-16, with a zero behind it. A position is the address of a code unit.

export const UNIT: u32 = 2;
/** Stands for a position where the skim gives up. */
export const DOUBT: u32 = 0;

export const TAB: u32 = 0x09;
export const NEWLINE: u32 = 0x0a;
export const SPACE: u32 = 0x20;
export const BANG: u32 = 0x21;
export const DOUBLE_QUOTE: u32 = 0x22;
export const HASH: u32 = 0x23;
export const SINGLE_QUOTE: u32 = 0x27;
export const OPEN_PAREN: u32 = 0x28;
export const CLOSE_PAREN: u32 = 0x29;
export const COLON: u32 = 0x3a;
export const SEMICOLON: u32 = 0x3b;
const LESS: u32 = 0x3c;
export const EQUALS: u32 = 0x3d;
const GREATER: u32 = 0x3e;
export const OPEN_SQUARE: u32 = 0x5b;
export const BACKSLASH: u32 = 0x5c;
export const CLOSE_SQUARE: u32 = 0x5d;
export const OPEN_BRACE: u32 = 0x7b;
export const CLOSE_BRACE: u32 = 0x7d;

export function unitAt(at: u32): u32 {
  return load<u16>(at);
}

export function isWordCharacter(code: u32): bool {
  return (code | 0x20) - 0x61 < 26 || code === 0x5f || code - 0x30 < 10 || code > 0x7f;
}

export function endOfLine(from: u32): u32 {
  let at = from;
  while (unitAt(at) !== NEWLINE && unitAt(at) !== 0) at += UNIT;
  return at;
}

export function mayStartMergeMarker(lineStart: u32): bool {
  return unitAt(lineStart) >= LESS && unitAt(lineStart) <= GREATER;
}
