// Finds the lines of a sound file that hold a clue. It is AssemblyScript, because a process ends before
// JavaScript would have become quick at this. `src/lexical/skim.ts` reads what it finds.
import { CLUE, MUTABLE_VALUE, NEEDS_BLOCK } from "./clues";
import { clues, crossLine, separators } from "./line";
import {
  BACKSLASH,
  COLON,
  DOUBT,
  endOfLine,
  HASH,
  mayStartMergeMarker,
  NEWLINE,
  SEMICOLON,
  SPACE,
  TAB,
  UNIT,
  unitAt,
} from "./text";

// A found line is four numbers: its start, its end, its form, and the index of the found line that heads its block.
const LINE_SIZE: u32 = 16;
const SIMPLE: i32 = 0;
const HEADER: i32 = 1;
const SEVERAL: i32 = 2;
/** Added to the form of a line that is there only as the header of a block. */
const ON_THE_WAY: i32 = 4;
const NO_LINE: i32 = -1;

// An open block is its indentation at tab sizes 8 and 1, and its header: start, end, form, and index if it is found.
const BLOCK_SIZE: u32 = 24;
const WIDE: u32 = 0;
const NARROW: u32 = 4;
const START: u32 = 8;
const END: u32 = 12;
const FORM: u32 = 16;
const INDEX: u32 = 20;
const MAX_BLOCKS: u32 = 100;
const OUTERMOST: u32 = <u32>memory.data(BLOCK_SIZE * (MAX_BLOCKS + 1), 4);

/** Where the caller puts the text. */
export const TEXT: u32 = <u32>__heap_base;

let found: u32 = 0;
let count: i32 = 0;

/** Writes the lines to `output`, and returns how many. Returns -1 for a file that is broken, or only unusual. */
export function skim(length: u32, output: u32): i32 {
  found = output;
  count = 0;
  let block = OUTERMOST;
  let awaitsBody = false;
  let at = TEXT;
  while (unitAt(at) !== 0) {
    if (mayStartMergeMarker(at)) return -1;
    const margin = at;
    let wide: u32 = 0;
    for (; unitAt(at) === SPACE || unitAt(at) === TAB; at += UNIT) wide += unitAt(at) === SPACE ? 1 : 8 - (wide % 8);

    const first = unitAt(at);
    if (first !== NEWLINE && first !== HASH && first !== 0) {
      const narrow = (at - margin) / UNIT;
      block = awaitsBody ? enter(block, wide, narrow) : returnTo(block, wide, narrow);
      const start = at;
      at = first < SPACE || first === BACKSLASH ? DOUBT : crossLine(start);
      if (block === DOUBT || at === DOUBT) return -1;

      let last = at - UNIT;
      while (unitAt(last) === SPACE || unitAt(last) === TAB) last -= UNIT;
      if (unitAt(last) < SPACE || unitAt(last) === SEMICOLON) return -1;
      awaitsBody = unitAt(last) === COLON;
      const form = separators === 0 ? SIMPLE : awaitsBody && separators === 1 ? HEADER : SEVERAL;
      const end = form === HEADER ? last + UNIT : at;
      if (clues & (CLUE | MUTABLE_VALUE)) add(start, end, form, clues & NEEDS_BLOCK ? headerOf(block) : NO_LINE);
      if (awaitsBody) noteHeader(block + BLOCK_SIZE, start, end, form | ON_THE_WAY);
    }
    at = endOfLine(at);
    if (unitAt(at) === NEWLINE) at += UNIT;
  }
  return at === TEXT + length * UNIT && !awaitsBody ? count : -1;
}

function enter(outer: u32, wide: u32, narrow: u32): u32 {
  const block = outer + BLOCK_SIZE;
  const isDeeper = wide > load<u32>(outer, WIDE) && narrow > load<u32>(outer, NARROW);
  if (!isDeeper || block === OUTERMOST + BLOCK_SIZE * MAX_BLOCKS) return DOUBT;
  store<u32>(block, wide, WIDE);
  store<u32>(block, narrow, NARROW);
  return block;
}

function returnTo(innermost: u32, wide: u32, narrow: u32): u32 {
  let block = innermost;
  while (wide < load<u32>(block, WIDE)) block -= BLOCK_SIZE;
  return wide === load<u32>(block, WIDE) && narrow === load<u32>(block, NARROW) ? block : DOUBT;
}

function noteHeader(block: u32, start: u32, end: u32, form: i32): void {
  store<u32>(block, start, START);
  store<u32>(block, end, END);
  store<i32>(block, form, FORM);
  store<i32>(block, NO_LINE, INDEX);
}

/** Adds the headers that lead to a block, unless they are found already. */
function headerOf(block: u32): i32 {
  if (block === OUTERMOST) return NO_LINE;
  if (load<i32>(block, INDEX) === NO_LINE) {
    const outer = headerOf(block - BLOCK_SIZE);
    store<i32>(block, add(load<u32>(block, START), load<u32>(block, END), load<i32>(block, FORM), outer), INDEX);
  }
  return load<i32>(block, INDEX);
}

function add(start: u32, end: u32, form: i32, header: i32): i32 {
  const line = found + count * LINE_SIZE;
  store<u32>(line, (start - TEXT) / UNIT, 0);
  store<u32>(line, (end - TEXT) / UNIT, 4);
  store<i32>(line, form, 8);
  store<i32>(line, header, 12);
  return count++;
}
