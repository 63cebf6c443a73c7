import type { Memory } from "../wasm-file.ts";
import { link, type Runtime } from "./link.ts";
import { Node, type Tree } from "./node.ts";

// What the runtime's input buffer holds, less the unit that it drops.
const INPUT_UNITS = 5 * 1024 - 1;

/** As much of web-tree-sitter's parser as reading facts takes. Numbers are addresses in its memory, or its ids. */
export class Parser {
  readonly runtime: Runtime;
  /** The index in `words` of the buffer through which nodes come and go. */
  readonly transfer: number;
  words: Int32Array;
  private bytes: Buffer;
  private readonly memory: Memory;
  private readonly language: number;
  private readonly parser: number;
  private readonly input: number;
  private readonly types = new Map<number, string>();
  private readonly fields = new Map<string, number>();
  private readonly symbolLists = new Map<readonly string[], number>();
  private text = "";

  constructor(grammarName: string) {
    const { runtime, memory, language } = link(grammarName, {
      read: (buffer, index, _row, _column, lengthAt) => {
        const part = this.text.slice(index, index + INPUT_UNITS);
        if (part !== "") this.bytes.write(part, buffer, "utf16le");
        this.words[lengthAt >> 2] = part.length;
      },
      memoryGrew: () => {
        [this.bytes, this.words] = [Buffer.from(this.memory.buffer), new Int32Array(this.memory.buffer)];
      },
    });
    [this.runtime, this.memory, this.language] = [runtime, memory, language];
    [this.bytes, this.words] = [Buffer.from(memory.buffer), new Int32Array(memory.buffer)];
    this.transfer = runtime.ts_init() >> 2;
    runtime.ts_parser_new_wasm();
    [this.parser, this.input] = [this.received(0), this.received(1)];
    if (!runtime.ts_parser_set_language(this.parser, language)) throw new Error("tree-sitter refuses the grammar");
    for (let field = runtime.ts_language_field_count(language); field > 0; field--)
      this.fields.set(this.stringAt(runtime.ts_language_field_name_for_id(language, field)), field);
  }

  /** The tree is freed when `read` returns. */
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
