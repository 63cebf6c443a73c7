import { fillMemory, instantiate } from "../wasm-file.ts";
import { Node, type Tree } from "./node.ts";
import type { Runtime } from "./runtime.ts";

/** As much of web-tree-sitter's parser as reading facts takes. Numbers are addresses in its memory, or its ids. */
export class Parser {
  readonly runtime: Runtime;
  /** The index in `words` of the buffer through which nodes come and go. */
  readonly transfer: number;
  private readonly language: number;
  private readonly parser: number;
  private readonly input: number;
  private readonly types = new Map<number, string>();
  private readonly fields = new Map<string, number>();
  private readonly symbolLists = new Map<readonly string[], number>();
  private view = new Int32Array(0);

  constructor() {
    const runtime = instantiate<Runtime>("python-parser");
    fillMemory(runtime.memory, "python-parser");
    const language = runtime.tree_sitter_python();
    [this.runtime, this.language] = [runtime, language];
    this.transfer = runtime.ts_init() >> 2;
    runtime.ts_parser_new_wasm();
    [this.parser, this.input] = [this.received(0), this.received(1)];
    if (!runtime.ts_parser_set_language(this.parser, language)) throw new Error("tree-sitter refuses the grammar");
    for (let field = runtime.ts_language_field_count(language); field > 0; field--)
      this.fields.set(this.stringAt(runtime.ts_language_field_name_for_id(language, field)), field);
  }

  get words(): Int32Array {
    // A view is left empty when the memory grows.
    if (this.view.length === 0) this.view = new Int32Array(this.runtime.memory.buffer);
    return this.view;
  }

  private get bytes(): Buffer {
    return Buffer.from(this.runtime.memory.buffer);
  }

  /** `text` must be ASCII. The tree is freed when `read` returns. */
  parse<Result>(text: string, read: (root: Node) => Result): Result {
    const copy = this.runtime.malloc(2 * text.length);
    this.bytes.write(text, copy, "utf16le");
    this.runtime.set_text(copy, text.length);
    const address = this.runtime.ts_parser_parse_wasm(this.parser, this.input, 0, 0, 0);
    this.runtime.free(copy);
    if (address === 0) throw new Error("tree-sitter gave no tree");
    try {
      const tree: Tree = { parser: this, address, text };
      this.runtime.ts_tree_root_node_wasm(address);
      return read(new Node(tree, this.transfer));
    } finally {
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
    const { bytes } = this;
    return bytes.toString("latin1", address, bytes.indexOf(0, address));
  }
}
