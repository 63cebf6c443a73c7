// Like the filter that sees these lines next, this may find too much, never too little.
import { BACKSLASH, HASH, OPEN_BRACE, OPEN_PAREN, OPEN_SQUARE, SPACE, UNIT, unitAt } from "./text";

/** It can yield a construct. */
export const CLUE: u32 = 1;
/** It can yield an import, or be read otherwise in another block. */
export const NEEDS_BLOCK: u32 = 2;
export const PARAMETERS: u32 = 4;
export const MUTABLE_VALUE: u32 = 8;

// The ending of a word is its last eight letters, one to a byte.
const PRINT: u64 = 0x7072696e74;
const ASSERT: u64 = 0x617373657274;
const EXCEPT: u64 = 0x657863657074;
const GLOBAL: u64 = 0x676c6f62616c;
const IMPORT: u64 = 0x696d706f7274;
const MODULE: u64 = 0x6d6f64756c65;
const PORT__: u64 = 0x706f72745f5f;
const FROM: u64 = 0x66726f6d;
const CASE: u64 = 0x63617365;
const DEF: u64 = 0x646566;
const LAMBDA: u64 = 0x6c616d626461;

export function cluesInWord(ending: u64): u32 {
  const six = ending & 0xffffffffffff;
  const mayCallImport = six === PORT__ || (six === MODULE && ending !== MODULE);
  if (six === IMPORT || ending === FROM || mayCallImport) return CLUE | NEEDS_BLOCK;
  if (six === ASSERT || six === EXCEPT || six === GLOBAL || (ending & 0xffffffffff) === PRINT) return CLUE;
  if (six === LAMBDA || (ending & 0xffffff) === DEF) return PARAMETERS;
  return ending === CASE ? NEEDS_BLOCK : 0;
}

// How `list`, `dict`, `set`, `bytearray` and `builtins` begin.
const LIS: u32 = 0x6c6973;
const DIC: u32 = 0x646963;
const SET: u32 = 0x736574;
const BYT: u32 = 0x627974;
const BUI: u32 = 0x627569;

export function mayBeMutable(value: u32): bool {
  let at = value;
  while (unitAt(at) - 1 < SPACE || unitAt(at) === OPEN_PAREN || unitAt(at) === BACKSLASH) at += UNIT;
  const first = unitAt(at);
  if (first === OPEN_SQUARE || first === OPEN_BRACE || first === HASH) return true;
  const three = (first << 16) | (unitAt(at + UNIT) << 8) | unitAt(at + 2 * UNIT);
  return three === LIS || three === DIC || three === SET || three === BYT || three === BUI;
}
