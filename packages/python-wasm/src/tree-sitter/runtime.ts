import type { Memory } from "../wasm-file.ts";

/** What `build/link.ts` keeps of web-tree-sitter's `lib/tree-sitter.c`. Nodes come and go through one buffer. */
export interface Runtime {
  readonly memory: Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  /** From `build/host.wat`: where the UTF-16 text to parse is. */
  set_text(address: number, units: number): void;
  tree_sitter_python(): number;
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
