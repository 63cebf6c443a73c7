import { growTo, instantiate, type Memory } from "../wasm-file.ts";
import { Node, type Tree } from "./node.ts";
import type { Runtime } from "./runtime.ts";

// What the runtime's input buffer holds, less the unit that it drops.
const INPUT_UNITS = 5 * 1024 - 1;
const MAX_GROWTH = 32 * 1024 * 1024;
// The runtime calls these only when it fails, or for what is not used here.
const UNEXPECTED = [
  "_abort_js",
  "__assert_fail",
  "clock_time_get",
  "fd_close",
  "fd_seek",
  "fd_write",
  "tree_sitter_log_callback",
  "tree_sitter_query_progress_callback",
];

/** As much of web-tree-sitter's parser as reading facts takes. Numbers are addresses in its memory, or its ids. */
export class Parser {
  readonly runtime: Runtime;
  /** The index in `words` of the buffer through which nodes come and go. */
  readonly transfer: number;
  words: Int32Array;
  private bytes: Buffer;
  private readonly language: number;
  private readonly parser: number;
  private readonly input: number;
  private readonly types = new Map<number, string>();
  private readonly fields = new Map<string, number>();
  private readonly symbolLists = new Map<readonly string[], number>();
  private text = "";

  constructor() {
    const host = {
      tree_sitter_parse_callback: (buffer: number, index: number, _row: number, _column: number, lengthAt: number) => {
        const part = this.text.slice(index, index + INPUT_UNITS);
        if (part !== "") this.bytes.write(part, buffer, "utf16le");
        this.words[lengthAt >> 2] = part.length;
      },
      tree_sitter_progress_callback: () => 0,
      emscripten_resize_heap: (size: number) => {
        // By more than is asked, or a large statement would grow it a page at a time.
        growTo(runtime.memory, size + Math.min(size, MAX_GROWTH));
        [this.bytes, this.words] = viewsOf(runtime.memory);
        return 1;
      },
      ...Object.fromEntries(UNEXPECTED.map((name) => [name, fail])),
    };
    const runtime = instantiate<Runtime>("python-parser", { host });
    const language = runtime.tree_sitter_python();
    [this.runtime, this.language] = [runtime, language];
    [this.bytes, this.words] = viewsOf(runtime.memory);
    this.transfer = runtime.ts_init() >> 2;
    runtime.ts_parser_new_wasm();
    [this.parser, this.input] = [this.received(0), this.received(1)];
    if (!runtime.ts_parser_set_language(this.parser, language)) throw new Error("tree-sitter refuses the grammar");
    for (let field = runtime.ts_language_field_count(language); field > 0; field--)
      this.fields.set(this.stringAt(runtime.ts_language_field_name_for_id(language, field)), field);
  }

  /** `text` must be ASCII. The tree is freed when `read` returns. */
  parse<Result>(text: string, read: (root: Node) => Result): Result {
    this.text = text;
    const address = this.runtime.ts_parser_parse_wasm(this.parser, this.input, 0, 0, 0);
    if (address === 0) throw new Error("tree-sitter gave no tree");
    try {
      const tree: Tree = { parser: this, address, text };
      this.runtime.ts_tree_root_node_wasm(address);
      return read(new Node(tree, this.transfer));
    } finally {
      this.text = "";
      this.runtime.ts_tree_delete(address);
    }
  }

  received(index: number): number {
    return this.words[this.transfer + index] ?? 0;
  }

  typeOf(symbol: number): string {
    const type = this.types.get(symbol) ?? this.stringAt(this.runtime.ts_language_symbol_name(this.language, symbol));
    this.types.set(symbol, type);
    return type;
  }

  fieldNamed(name: string): number {
    const field = this.fields.get(name);
    if (field === undefined) throw new Error(`the grammar has no field ${name}`);
    return field;
  }

  /** The symbols of these types, in the ascending order that the runtime searches. The list is kept for good. */
  symbolsOf(types: readonly string[]): number {
    const known = this.symbolLists.get(types);
    if (known !== undefined) return known;
    const symbols = types.map((type) =>
      this.runtime.ts_language_symbol_for_name(this.language, this.input, this.bytes.write(type, this.input), 1),
    );
    const list = this.runtime.malloc(4 * symbols.length);
    this.words.set(Int32Array.from(symbols).sort(), list >> 2);
    this.symbolLists.set(types, list);
    return list;
  }

  private stringAt(address: number): string {
    return this.bytes.toString("latin1", address, this.bytes.indexOf(0, address));
  }
}

function viewsOf({ buffer }: Memory): [Buffer, Int32Array] {
  return [Buffer.from(buffer), new Int32Array(buffer)];
}

function fail(): never {
  throw new Error("tree-sitter gave up");
}
