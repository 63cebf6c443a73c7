// Links web-tree-sitter's runtime to a grammar, as Emscripten's dynamic linking convention lays down. The library's
// own loader does the same for any module, and takes longer than all else that a denied write needs.
import { compile, type Global, growTo, type Memory, PAGE, wasm } from "../wasm-file.ts";

/** Those functions of the library's `lib/tree-sitter.c` that are used. Nodes come and go through one buffer. */
export interface Runtime {
  malloc(bytes: number): number;
  free(address: number): void;
  ts_init(): number;
  ts_parser_new_wasm(): void;
  ts_parser_set_language(parser: number, language: number): number;
  ts_parser_parse_wasm(parser: number, input: number, oldTree: 0, ranges: 0, rangeCount: 0): number;
  ts_tree_delete(tree: number): void;
  ts_tree_root_node_wasm(tree: number): void;
  ts_language_symbol_name(language: number, symbol: number): number;
  ts_language_symbol_for_name(language: number, name: number, length: number, isNamed: 1): number;
  ts_language_field_count(language: number): number;
  ts_language_field_name_for_id(language: number, field: number): number;
  ts_node_symbol_wasm(tree: number): number;
  ts_node_end_index_wasm(tree: number): number;
  ts_node_has_error_wasm(tree: number): number;
  ts_node_child_count_wasm(tree: number): number;
  ts_node_named_children_wasm(tree: number): void;
  ts_node_child_by_field_id_wasm(tree: number, field: number): void;
  ts_node_descendants_of_type_wasm(tree: number, symbols: number, count: number, ...range: [0, 0, 0, 0]): void;
}

interface Linked {
  readonly runtime: Runtime;
  readonly memory: Memory;
  readonly language: number;
}

interface Host {
  /** Copies the text from `index` on to `buffer`, and its length to `lengthAt`. */
  read(buffer: number, index: number, row: number, column: number, lengthAt: number): void;
  memoryGrew(): void;
}

type Exports = Readonly<Record<string, (() => number) | undefined>>;

// Address 0 is the null pointer, and entry 0 the null function.
const FIRST_ADDRESS = 1024;
const FIRST_ENTRY = 1;
const STACK_BYTES = 1024 * 1024;
const MAX_PAGES = 32_768;

export function link(grammarName: string, host: Host): Linked {
  const [core, grammar] = [compile("tree-sitter"), compile(`tree-sitter-${grammarName}`)];
  const [coreNeeds, grammarNeeds] = [needsOf(core), needsOf(grammar)];
  const pointedAt = wasm.Module.imports(grammar).filter(({ module }) => module === "GOT.func");
  const grammarAddress = FIRST_ADDRESS + coreNeeds.bytes;
  const grammarEntry = FIRST_ENTRY + coreNeeds.entries;
  const pointerEntry = grammarEntry + grammarNeeds.entries;
  const heapStart = grammarAddress + grammarNeeds.bytes + STACK_BYTES;

  const memory = new wasm.Memory({ initial: Math.max(512, Math.ceil(heapStart / PAGE)), maximum: MAX_PAGES });
  const table = new wasm.Table({ initial: pointerEntry + pointedAt.length, element: "anyfunc" });
  const shared = { memory, __indirect_function_table: table, __stack_pointer: variable(heapStart) };

  const runtime = new wasm.Instance<Runtime & Exports>(core, {
    env: {
      ...shared,
      __memory_base: FIRST_ADDRESS,
      __table_base: FIRST_ENTRY,
      tree_sitter_parse_callback: host.read,
      tree_sitter_progress_callback: () => 0,
      tree_sitter_query_progress_callback: fail,
      tree_sitter_log_callback: fail,
      _abort_js: fail,
      emscripten_resize_heap(bytes: number): number {
        // By more than is asked, or a large statement would grow it a page at a time.
        growTo(memory, Math.max(bytes, Math.min(1.25 * bytes, MAX_PAGES * PAGE)));
        host.memoryGrew();
        return 1;
      },
    },
    wasi_snapshot_preview1: { fd_close: fail, fd_write: fail, fd_seek: fail, clock_time_get: fail },
    "GOT.mem": { __heap_base: variable(heapStart) },
  }).exports;
  start(runtime);

  const { malloc, calloc, realloc, free, memcpy } = runtime;
  const exports = new wasm.Instance<Exports>(grammar, {
    env: {
      ...shared,
      ...{ malloc, calloc, realloc, free, memcpy, __assert_fail: fail },
      __memory_base: grammarAddress,
      __table_base: grammarEntry,
    },
    "GOT.func": Object.fromEntries(pointedAt.map(({ name }, at) => [name, variable(pointerEntry + at)])),
  }).exports;
  for (const [at, { name }] of pointedAt.entries()) table.set(pointerEntry + at, exports[name]);
  start(exports);
  return { runtime, memory, language: (exports[`tree_sitter_${grammarName}`] ?? fail)() };
}

function start(exports: Exports): void {
  exports.__wasm_apply_data_relocs?.();
  exports.__wasm_call_ctors?.();
}

function variable(value: number): Global {
  return new wasm.Global({ value: "i32", mutable: true }, value);
}

function fail(): never {
  throw new Error("tree-sitter gave up");
}

/** How much static memory a module has, and how many entries of the table. */
function needsOf(module: object): { bytes: number; entries: number } {
  const [current] = wasm.Module.customSections(module, "dylink.0");
  const [section = fail()] = current ? [current] : wasm.Module.customSections(module, "dylink");
  // Both are lists of LEB128 numbers. The newer one starts with a kind and a length.
  const numbers: number[] = [];
  let [number, scale] = [0, 1];
  for (const byte of new Uint8Array(section)) {
    number += (byte & 0x7f) * scale;
    scale *= 0x80;
    if (byte >= 0x80) continue;
    numbers.push(number);
    [number, scale] = [0, 1];
  }
  const [bytes = 0, , entries = 0] = numbers.slice(current ? 2 : 0);
  return { bytes: Math.ceil(bytes / 16) * 16, entries };
}
