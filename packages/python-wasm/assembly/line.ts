// Crosses one logical line. It passes only what `src/lexical/scan.ts` would pass, and leaves all else to that.
import { CLUE, cluesInWord, MUTABLE_VALUE, mayBeMutable, NEEDS_BLOCK, PARAMETERS } from "./clues";
import {
  BACKSLASH,
  BANG,
  CLOSE_BRACE,
  CLOSE_PAREN,
  CLOSE_SQUARE,
  COLON,
  DOUBLE_QUOTE,
  DOUBT,
  EQUALS,
  endOfLine,
  HASH,
  isWordCharacter,
  mayStartMergeMarker,
  NEWLINE,
  OPEN_BRACE,
  OPEN_PAREN,
  OPEN_SQUARE,
  SEMICOLON,
  SINGLE_QUOTE,
  SPACE,
  UNIT,
  unitAt,
} from "./text";

/** What the last line crossed holds, as the bits of `clues.ts`. */
export let clues: u32 = 0;
/** How many colons and semicolons it has outside brackets. */
export let separators: u32 = 0;

// Besides a closing bracket, these can end a stretch of code.
const LINE_END: u32 = 1;
const FIELD_END: u32 = 2;
// Nesting takes the call stack here.
const MAX_DEPTH: u32 = 100;

/** Returns the newline or the comment that ends the line. */
export function crossLine(start: u32): u32 {
  clues = 0;
  separators = 0;
  return crossCode(start, LINE_END, 0);
}

function crossCode(from: u32, until: u32, depth: u32): u32 {
  if (depth > MAX_DEPTH) return DOUBT;
  for (let at = from; at !== DOUBT; ) {
    let code = unitAt(at);
    if (code === SPACE) {
      at += UNIT;
      continue;
    }
    let ending: u64 = 0;
    if (inline.always(isWordCharacter(code))) {
      let bits: u32 = 0;
      do {
        bits |= code;
        ending = (ending << 8) | code;
        at += UNIT;
        code = unitAt(at);
      } while (inline.always(isWordCharacter(code)));
      // Python reads some other letters as ASCII ones.
      if (bits > 0x7f) ending = 0;
      clues |= bits > 0x7f ? CLUE | NEEDS_BLOCK : inline.always(cluesInWord(ending));
    }
    switch (code) {
      case SINGLE_QUOTE:
      case DOUBLE_QUOTE:
        at = crossLiteral(at, ending, depth);
        continue;
      case OPEN_PAREN:
      case OPEN_SQUARE:
      case OPEN_BRACE:
        // In ASCII, each closing bracket is one or two behind its partner.
        at = crossCode(at + UNIT, code === OPEN_PAREN ? CLOSE_PAREN : code + 2, depth + 1);
        if (at === DOUBT) return DOUBT;
        break;
      case CLOSE_PAREN:
      case CLOSE_SQUARE:
      case CLOSE_BRACE:
        return code === until || (code === CLOSE_BRACE && until === FIELD_END) ? at : DOUBT;
      case BANG:
        if (until === FIELD_END && unitAt(at + UNIT) !== EQUALS) return at;
        break;
      case COLON:
      case SEMICOLON:
        if (until === FIELD_END && code === COLON) return at;
        if (until === LINE_END) separators++;
        break;
      case EQUALS:
        if (clues & PARAMETERS && mayBeMutable(at + UNIT)) clues |= MUTABLE_VALUE;
        break;
      case HASH:
        if (until === LINE_END) return at;
        at = endOfLine(at);
        continue;
      case NEWLINE:
        if (until === LINE_END) return at;
        if (mayStartMergeMarker(at + UNIT)) return DOUBT;
        break;
      case BACKSLASH:
        at += UNIT;
        if (unitAt(at) !== NEWLINE || mayStartMergeMarker(at + UNIT)) return DOUBT;
        break;
      case 0:
        return until === LINE_END ? at : DOUBT;
    }
    at += UNIT;
  }
  return DOUBT;
}

const LOWER_CASE: u64 = 0x2020;

/** `f` and `t`, alone or with `r`, in either case. */
function hasFields(prefix: u64): bool {
  const word = prefix > 0xff ? prefix | LOWER_CASE : prefix | 0x7220;
  return word === 0x7266 || word === 0x7274 || word === 0x6672 || word === 0x7472;
}

/** Returns the position behind the closing quote. */
function crossLiteral(quoteAt: u32, prefix: u64, depth: u32): u32 {
  const mark = unitAt(quoteAt);
  const quoteSize: u32 = isTripleQuote(quoteAt) ? 3 * UNIT : UNIT;
  const fields = hasFields(prefix);
  for (let at = quoteAt + quoteSize; unitAt(at) !== 0; at += UNIT) {
    const code = unitAt(at);
    if (code === mark) {
      if (quoteSize === UNIT || isTripleQuote(at)) return at + quoteSize;
    } else if (code === NEWLINE) {
      if (quoteSize === UNIT) break;
    } else if (code === BACKSLASH) {
      at += UNIT;
      // Whether the brace of `\{` or `\N{` opens a field depends on more.
      if (unitAt(at) === 0 || (fields && mayEscapeBrace(at))) break;
    } else if (fields && code === OPEN_BRACE) {
      at = unitAt(at + UNIT) === OPEN_BRACE ? at + UNIT : crossField(at, mark, depth + 1);
      if (at === DOUBT) break;
    }
  }
  return DOUBT;
}

function isTripleQuote(at: u32): bool {
  return unitAt(at + UNIT) === unitAt(at) && unitAt(at + 2 * UNIT) === unitAt(at);
}

function mayEscapeBrace(escaped: u32): bool {
  return unitAt(unitAt(escaped) === 0x4e ? escaped + UNIT : escaped) === OPEN_BRACE;
}

/** From the opening brace to the closing one, with any conversion and format specification. */
function crossField(brace: u32, mark: u32, depth: u32): u32 {
  for (let at = crossCode(brace + UNIT, FIELD_END, depth); at !== DOUBT; at += UNIT) {
    const code = unitAt(at);
    if (code === CLOSE_BRACE) return at;
    if (code === OPEN_BRACE) at = crossField(at, mark, depth + 1);
    if (at === DOUBT || code === mark || code === BACKSLASH || code <= NEWLINE) return DOUBT;
  }
  return DOUBT;
}
