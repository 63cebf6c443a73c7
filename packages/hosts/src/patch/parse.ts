export interface Chunk {
  /** A line to find first. */
  readonly anchor: string | undefined;
  readonly lines: { readonly sign: " " | "-" | "+"; readonly text: string }[];
  atEnd: boolean;
}

export type Operation =
  | { readonly kind: "add"; readonly path: string; readonly content: string }
  | { readonly kind: "delete"; readonly path: string }
  | { readonly kind: "update"; readonly path: string; readonly moveTo?: string; readonly chunks: readonly Chunk[] };

export type Patch = { readonly operations: readonly Operation[] } | { readonly error: string };

const HEADER = /^\*\*\* (Add|Delete|Update) File: (.+)$/;
const MOVE = "*** Move to: ";

class Malformed extends Error {}

/** Reads a patch in the format of Codex's `apply_patch`. */
export function parsePatch(text: string): Patch {
  const all = text.trim().split(/\r?\n/);
  const isWrapped = /^<<(['"]?)EOF\1$/.test(all[0] ?? "") && all.at(-1)?.endsWith("EOF");
  const lines = isWrapped ? all.slice(1, -1) : all;
  if (lines[0]?.trim() !== "*** Begin Patch") return { error: "the patch does not start with *** Begin Patch" };
  if (lines.at(-1)?.trim() !== "*** End Patch") return { error: "the patch does not end with *** End Patch" };

  const sections: { verb: string; path: string; body: string[] }[] = [];
  for (const line of lines.slice(lines[1]?.trim().startsWith("*** Environment ID: ") ? 2 : 1, -1)) {
    const open = sections.at(-1);
    // Inside an update, a leading space makes a line context, whatever it looks like.
    const [, verb, path] = HEADER.exec(open?.verb === "Update" ? line.trimEnd() : line.trim()) ?? [];
    if (verb && path) sections.push({ verb, path, body: [] });
    else if (open) open.body.push(line);
    else return { error: `the patch has ${JSON.stringify(line.slice(0, 60))} where a file should be named` };
  }
  if (sections.length === 0) return { error: "the patch names no file" };
  try {
    return { operations: sections.map(({ verb, path, body }) => operationOf(verb, path, body)) };
  } catch (error) {
    if (error instanceof Malformed) return { error: error.message };
    throw error;
  }
}

/** Every file that a patch names, however malformed it is. */
export function filesNamedIn(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const name = /^\*\*\* (?:(?:Add|Delete|Update) File|Move to): ?(.+)$/.exec(line.trim())?.[1];
    // Some hosts take a further blank for part of the name, and some do not.
    return name === undefined ? [] : [...new Set([name, name.trim()])];
  });
}

function operationOf(verb: string, path: string, body: readonly string[]): Operation {
  if (verb === "Update") {
    const moveTo = body[0]?.startsWith(MOVE) ? body[0].slice(MOVE.length).trimEnd() : undefined;
    return { kind: "update", path, moveTo, chunks: chunksOf(path, body.slice(moveTo === undefined ? 0 : 1)) };
  }
  const stray = body.find((line) => verb === "Delete" || !line.startsWith("+"));
  if (stray !== undefined) throw unexpected(path, stray);
  return verb === "Delete"
    ? { kind: "delete", path }
    : { kind: "add", path, content: body.map((line) => `${line.slice(1)}\n`).join("") };
}

function chunksOf(path: string, body: readonly string[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (const line of body) {
    const marker = line.trimEnd();
    const open = chunks.at(-1);
    const sign = line[0] ?? " ";
    if (marker === "@@" || marker.startsWith("@@ "))
      chunks.push({ anchor: marker.slice(3) || undefined, lines: [], atEnd: false });
    else if (open?.atEnd && marker === "") continue;
    else if (open && marker === "*** End of File") open.atEnd = true;
    else if (open?.atEnd || (sign !== " " && sign !== "-" && sign !== "+")) throw unexpected(path, line);
    else if (open) open.lines.push({ sign, text: line.slice(1) });
    else chunks.push({ anchor: undefined, lines: [{ sign, text: line.slice(1) }], atEnd: false });
  }
  if (chunks.length === 0 || chunks.some(({ lines }) => lines.length === 0))
    throw new Malformed(`the patch has an empty change for ${path}`);
  return chunks;
}

function unexpected(path: string, line: string): Malformed {
  return new Malformed(`the patch for ${path} has the unexpected line ${JSON.stringify(line.slice(0, 60))}`);
}
