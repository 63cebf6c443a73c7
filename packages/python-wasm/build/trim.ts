// All of the parser is compiled in each process that needs it, so code that never runs still costs time. These make it
// plain to the optimiser which code that is. Modules are in the text form that Binaryen prints.

const FUNCTION = /^ \(func (\S+)(.*)\n((?: {2}\(local .*\n)*)((?: {2}.*\n)*)/gm;
const LOGGING = /^\$(?:v?snprintf|printf_core|fwrite|do_putc|ts_lexer__log|ts_(?:subtree_|stack)_print_dot_graph)$/;
// The runtime calls these only when it fails, or for what is not used here.
const NEVER_CALLED = /^(?:_abort_js|__assert_fail|clock_time_get|fd_\w+|tree_sitter_(?:log|query_progress)_callback)$/;

export function withTraps(module: string): string {
  return module.replace(/^ \(import "\w+" "(\w+)" (\(func .*)\)\)$/gm, (whole, name: string, head: string) =>
    NEVER_CALLED.test(name) ? ` ${head} (unreachable))` : whole,
  );
}

/** No logger is ever set. */
export function withoutLogging(runtime: string): string {
  return runtime.replace(FUNCTION, (whole, name: string, type: string) =>
    LOGGING.test(name) ? ` (func ${name}${type}\n  (unreachable)\n` : whole,
  );
}

/** The grammar sees masked statements, which are ASCII. A third of its code tells which other letters a name may have. */
export function forAscii(grammar: string): string {
  return grammar.replace(FUNCTION, (whole, name: string, type: string, locals: string, body: string) => {
    const isLetterTest = type === " (param $0 i32) (result i32)" && body.length > 100_000 && !/load|call/.test(body);
    const masked = body.replaceAll("(local.get $0)", () => "(i32.and (local.get $0) (i32.const 127))");
    return isLetterTest ? ` (func ${name}${type}\n${locals}${masked}` : whole;
  });
}
