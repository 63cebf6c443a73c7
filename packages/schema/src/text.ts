import { isRecord, type Problem } from "./document/problem.ts";

/** The encoding that a byte order mark names. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

/** Never fails: what does not decode becomes U+FFFD. So it is not for text that is written back. */
export function decodeText(content: string | Uint8Array): string {
  if (typeof content === "string") return content.replace(/^\ufeff/, "");
  return new TextDecoder(markedEncoding(content)).decode(content);
}

/** The text with nothing lost, or where it does not decode. With `stream`, it may end in half a character. */
export function decodeStrictly(content: string | Uint8Array, { stream = false } = {}): string | Problem {
  if (typeof content === "string") return decodeText(content);
  try {
    // UTF-16 without a mark would pass for UTF-8 that is full of NULs.
    if (content[0] !== 0 && content[1] !== 0)
      return new TextDecoder(markedEncoding(content), { fatal: true }).decode(content, { stream });
  } catch {}
  const lines = (decodeText(content).split(/[\0\ufffd]/, 1)[0] ?? "").split(/\r\n?|\n/);
  const message = "the file is not valid UTF-8. Save it as UTF-8";
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, field: "", message };
}

/** Orders by code unit, so that output and stored files are the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** JSON with its keys sorted, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, each: unknown) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => compareText(a, b))) : each,
  );
}
