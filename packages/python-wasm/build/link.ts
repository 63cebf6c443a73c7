// web-tree-sitter links its runtime to a grammar in every process, which takes longer than all else that a denied
// write needs. This does it once, by Emscripten's dynamic linking convention, and drops what is never called.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Runtime } from "../src/tree-sitter/runtime.ts";
import { forAscii, withoutLogging, withTraps } from "./trim.ts";

/** Runs one of Binaryen's programs. */
export type Binaryen = (program: string, ...args: string[]) => Promise<unknown>;

type Modules = Readonly<Record<"runtime" | "grammar" | "host", string>>;

const USED: Record<keyof Runtime, true> = {
  memory: true,
  malloc: true,
  free: true,
  set_text: true,
  tree_sitter_python: true,
  ts_init: true,
  ts_parser_new_wasm: true,
  ts_parser_set_language: true,
  ts_parser_parse_wasm: true,
  ts_tree_delete: true,
  ts_tree_root_node_wasm: true,
  ts_language_symbol_name: true,
  ts_language_symbol_for_name: true,
  ts_language_field_count: true,
  ts_language_field_name_for_id: true,
  ts_node_symbol_wasm: true,
  ts_node_end_index_wasm: true,
  ts_node_has_error_wasm: true,
  ts_node_child_count_wasm: true,
  ts_node_named_children_wasm: true,
  ts_node_child_by_field_id_wasm: true,
  ts_node_descendants_of_type_wasm: true,
};
const FOR_THE_GRAMMAR = ["calloc", "realloc", "memcpy"];
const SET_UP = ["__wasm_apply_data_relocs", "__wasm_call_ctors"];
const FEATURES = ["mutable-globals", "sign-ext", "bulk-memory", "nontrapping-float-to-int"].map(
  (name) => `--enable-${name}`,
);

// Address 0 is the null pointer, and entry 0 of the table the null function.
const FIRST_ADDRESS = 1024;
const FIRST_ENTRY = 1;
const STACK_BYTES = 1024 * 1024;
const PAGE = 65_536;
const MAX_PAGES = 32_768;

/** Writes `target`.wasm, which imports nothing, and `target`.memory, which is how its memory begins. */
export async function link(files: Modules, target: string, run: Binaryen): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "lehre-link-"));
  const [runtime, grammar, merged] = [
    join(folder, "runtime.wat"),
    join(folder, "grammar.wat"),
    join(folder, "both.wasm"),
  ];
  try {
    await Promise.all([run("wasm-dis", files.runtime, "-o", runtime), run("wasm-dis", files.grammar, "-o", grammar)]);
    const placed = place(withoutLogging(readFileSync(runtime, "utf8")), forAscii(readFileSync(grammar, "utf8")));
    writeFileSync(runtime, placed.runtime);
    writeFileSync(grammar, placed.grammar);
    await run("wasm-merge", runtime, "env", grammar, "grammar", files.host, "host", ...FEATURES, "-o", merged);
    const setUp = ["runtime", "grammar"].flatMap((side) => SET_UP.map((name) => side + name));
    await run("wasm-ctor-eval", merged, `--ctors=${setUp}`, ...FEATURES, "-o", merged);
    // The grammar's tables are four fifths of the whole. Inside the module, each process would copy them three times.
    const apart = [`--separate-data-segments=${target}.memory`, "--pass-arg=separate-data-segments-global-base@0"];
    await run("wasm-opt", merged, "-Os", ...apart, ...FEATURES, "-o", `${target}.wasm`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives each module its addresses. The runtime gets the memory, the table and the stack that both use. */
function place(runtime: string, grammar: string): { runtime: string; grammar: string } {
  const grammarAddress = FIRST_ADDRESS + bytesOf(runtime);
  const heap = grammarAddress + bytesOf(grammar) + STACK_BYTES;
  const grammarEntry = FIRST_ENTRY + entriesOf(runtime);
  const pointerEntry = grammarEntry + entriesOf(grammar);
  const pointedAt = [...grammar.matchAll(/\(import "GOT\.func" "(\w+)"/g)].map(([, name = ""]) => name);
  const functions = pointedAt.map((name) => found(grammar, `\\(export "${name}" \\(func (\\S+?)\\)`));

  const owned = runtime
    .replace(
      /\(import "env" "memory" \(memory (\S+) .*/,
      `(memory $1 (export "memory") ${Math.ceil(heap / PAGE) + 4} ${MAX_PAGES})`,
    )
    .replace(
      /\(import "env" ("\w+") \(table (\S+) .*/,
      `(table $2 (export $1) ${pointerEntry + pointedAt.length} funcref)`,
    )
    .replace(
      /\(import "env" ("__stack_pointer") \(global (\S+) .*/,
      `(global $2 (export $1) (mut i32) (i32.const ${heap}))`,
    )
    .replaceAll(/\(import "(?:env|wasi_snapshot_preview1)"(?= "\w+" \(func)/g, '(import "host"');
  const pointers = Object.fromEntries(pointedAt.map((name, index) => [name, pointerEntry + index]));
  const filled = grammar.replace(
    /^ \(elem /m,
    () => ` (elem $pointers (i32.const ${pointerEntry}) ${functions.join(" ")})\n (elem `,
  );
  return {
    runtime: settled(owned, "runtime", { __memory_base: FIRST_ADDRESS, __table_base: FIRST_ENTRY, __heap_base: heap }),
    grammar: settled(filled, "grammar", { __memory_base: grammarAddress, __table_base: grammarEntry, ...pointers }),
  };
}

/** Puts numbers in place of imported globals, and takes out the exports that nothing needs. */
function settled(module: string, side: string, constants: Readonly<Record<string, number>>): string {
  let text = module.replaceAll(/^ \(export "(\w+)".*\n/gm, (line, name: string) => {
    if (SET_UP.includes(name)) return line.replace(name, side + name);
    return name in USED || FOR_THE_GRAMMAR.includes(name) ? line : "";
  });
  for (const [name, value] of Object.entries(constants)) {
    const global = found(text, `\\(import "\\S+" "${name}" \\(global (\\S+)`);
    text = text
      .replace(new RegExp(`\\(import "\\S+" "${name}" .*`), "")
      .replaceAll(`(global.get ${global})`, `(i32.const ${value})`);
  }
  text = withTraps(text);
  // Imports must come before all that is defined.
  const imports = text.match(/^ \(import .*\n/gm) ?? [];
  return text.replace(/^ \(import .*\n/gm, "").replace(/^\(module.*\n/, (head) => head + imports.join(""));
}

function bytesOf(module: string): number {
  return Math.ceil(Number(found(module, "memorysize: (\\d+)")) / 16) * 16;
}

function entriesOf(module: string): number {
  return Number(found(module, "tablesize: (\\d+)"));
}

function found(module: string, pattern: string): string {
  const text = new RegExp(pattern).exec(module)?.[1];
  if (text === undefined) throw new Error(`tree-sitter's files have changed: there is no ${pattern} in them`);
  return text;
}
