import type { Parser } from "./parser.ts";

export interface Tree {
  readonly parser: Parser;
  readonly address: number;
  readonly text: string;
}

const WORDS = 5;

/** A node of a syntax tree. Its members mean what those of web-tree-sitter's do. */
export class Node {
  readonly startIndex: number;
  private readonly tree: Tree;
  private readonly id: number;
  private readonly row: number;
  private readonly column: number;
  private readonly alias: number;
  private knownType: string | undefined;
  private knownChildren: readonly Node[] | undefined;

  /** `at` is where the runtime has written it, as an index in the parser's `words`. */
  constructor(tree: Tree, at: number) {
    const { words } = tree.parser;
    this.tree = tree;
    this.id = words[at] ?? 0;
    this.startIndex = words[at + 1] ?? 0;
    this.row = words[at + 2] ?? 0;
    this.column = words[at + 3] ?? 0;
    this.alias = words[at + 4] ?? 0;
  }

  get type(): string {
    const { parser } = this.tree;
    this.knownType ??= parser.typeOf(parser.runtime.ts_node_symbol_wasm(this.sent()));
    return this.knownType;
  }

  get endIndex(): number {
    return this.tree.parser.runtime.ts_node_end_index_wasm(this.sent());
  }

  get text(): string {
    return this.tree.text.slice(this.startIndex, this.endIndex);
  }

  get hasError(): boolean {
    return this.tree.parser.runtime.ts_node_has_error_wasm(this.sent()) !== 0;
  }

  get childCount(): number {
    return this.tree.parser.runtime.ts_node_child_count_wasm(this.sent());
  }

  get namedChildren(): readonly Node[] {
    if (this.knownChildren) return this.knownChildren;
    this.tree.parser.runtime.ts_node_named_children_wasm(this.sent());
    this.knownChildren = this.receivedList();
    return this.knownChildren;
  }

  get firstNamedChild(): Node | undefined {
    return this.namedChildren[0];
  }

  childForFieldName(name: string): Node | undefined {
    const { parser } = this.tree;
    parser.runtime.ts_node_child_by_field_id_wasm(this.sent(), parser.fieldNamed(name));
    return parser.received(0) === 0 ? undefined : new Node(this.tree, parser.transfer);
  }

  /** `types` must be a constant. */
  descendantsOfType(types: readonly string[]): Node[] {
    const { parser } = this.tree;
    const symbols = parser.symbolsOf(types);
    parser.runtime.ts_node_descendants_of_type_wasm(this.sent(), symbols, types.length, 0, 0, 0, 0);
    return this.receivedList();
  }

  /** Puts this node where the runtime's next call looks for it, and returns the tree to pass. */
  private sent(): number {
    const { words, transfer } = this.tree.parser;
    words[transfer] = this.id;
    words[transfer + 1] = this.startIndex;
    words[transfer + 2] = this.row;
    words[transfer + 3] = this.column;
    words[transfer + 4] = this.alias;
    return this.tree.address;
  }

  private receivedList(): Node[] {
    const { parser } = this.tree;
    const [count, address] = [parser.received(0), parser.received(1)];
    const nodes: Node[] = [];
    for (let index = 0; index < count; index++) nodes.push(new Node(this.tree, (address >> 2) + index * WORDS));
    if (count > 0) parser.runtime.free(address);
    return nodes;
  }
}
