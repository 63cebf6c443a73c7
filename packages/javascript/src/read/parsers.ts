/// <reference path="./flow-parser.d.ts" />
import type { Comment, Program } from "oxc-parser";
import type { Dialect } from "./dialect.ts";
import { type Range, type Syntax, type SyntaxFault, walk } from "./syntax.ts";

let oxc: Promise<typeof import("oxc-parser")> | undefined;
let flow: Promise<typeof import("flow-parser")> | undefined;

function cannotLoad(name: string): (error: unknown) => never {
  return (error) => {
    const why = (error instanceof Error ? error.message : String(error)).split("\n")[0];
    throw new Error(`its parser, ${name}, cannot be loaded on Node ${process.versions.node}: ${why}`);
  };
}

export async function parseWithOxc(text: string, lang: Dialect): Promise<Syntax | SyntaxFault> {
  oxc ??= import("oxc-parser").catch(cannotLoad("oxc-parser"));
  const result = (await oxc).parseSync("", text, { lang, sourceType: "unambiguous" });
  const { errors } = result;
  if (errors.length === 0) return result;
  // When oxc gives up, its tree is empty. It goes on after a comment that is left open, but that may hide code.
  const unclosed = errors.find(({ message }) => message.startsWith("Unterminated"));
  if (result.program.end > 0 && !unclosed) return result;
  // Errors before the last are those that it recovered from.
  const error = unclosed ?? errors.at(-1);
  return { reason: error?.message ?? "it has a syntax error", offset: error?.labels[0]?.start ?? 0 };
}

/** Flow's parser gives ESTree too, so one walk serves both. */
export async function parseWithFlow(text: string): Promise<Syntax | SyntaxFault> {
  flow ??= import("flow-parser").catch(cannotLoad("flow-parser"));
  const { parse } = (await flow).default;
  try {
    const program = parse(text, { flow: "all" }) as Program & { comments: Comment[] };
    // The walk takes in the comments too.
    walk(program, undefined, (node) => void Object.assign(node, rangeOf(node), { parent: null }));
    return { program, comments: program.comments };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const { line = 1, column = 0 } = (error as { loc?: { line: number; column: number } }).loc ?? {};
    const lineStart = text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const reason = error.message.split("\n")[0]?.replace(/ \(\d+:\d+\)$/, "") ?? "";
    return { reason, offset: Math.min(lineStart + column, text.length) };
  }
}

function rangeOf({ range: [start, end] = [0, 0] }: { range?: [number, number] }): Range {
  return { start, end };
}
