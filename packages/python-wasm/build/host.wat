;; What tree-sitter's runtime asks of its host. For a function in JavaScript, V8 would start its optimising compiler.
(module
  (import "env" "memory" (memory 1))
  (global $text (mut i32) (i32.const 0))
  (global $units (mut i32) (i32.const 0))

  (func (export "set_text") (param $address i32) (param $units i32)
    (global.set $text (local.get $address))
    (global.set $units (local.get $units)))

  (func $min (param i32 i32) (result i32)
    (select (local.get 0) (local.get 1) (i32.lt_u (local.get 0) (local.get 1))))

  (func (export "tree_sitter_parse_callback")
    (param $buffer i32) (param $index i32) (param $row i32) (param $column i32) (param $countAt i32)
    (local $count i32)
    (local.set $index (call $min (local.get $index) (global.get $units)))
    ;; The buffer holds 5,120 units, and the runtime drops the last.
    (local.set $count (call $min (i32.sub (global.get $units) (local.get $index)) (i32.const 5119)))
    (memory.copy
      (local.get $buffer)
      (i32.add (global.get $text) (i32.mul (local.get $index) (i32.const 2)))
      (i32.mul (local.get $count) (i32.const 2)))
    (i32.store (local.get $countAt) (local.get $count)))

  ;; A parse is never cancelled.
  (func (export "tree_sitter_progress_callback") (param i32 i32) (result i32)
    (i32.const 0))

  (func (export "emscripten_resize_heap") (param $bytes i32) (result i32)
    (local $pages i32)
    (local.set $pages (i32.add (i32.div_u (local.get $bytes) (i32.const 65536)) (i32.const 1)))
    ;; Up to 32 MB more than is asked, or a large statement would grow it a page at a time.
    (local.set $pages (i32.add (local.get $pages) (call $min (local.get $pages) (i32.const 512))))
    (if (i32.eq (memory.grow (i32.sub (local.get $pages) (memory.size))) (i32.const -1))
      (then (unreachable)))
    (i32.const 1)))
