import { isRecord } from "./document/problem.ts";

/** Decodes bytes that start with a byte order mark, and drops the mark. */
export function decodeByMark(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return new TextDecoder().decode(bytes);
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return undefined;
}

/** Decodes a file however an editor saved it: by its mark, as UTF-8, or else as Windows' "ANSI". */
export function decodeText(content: string | Uint8Array): string {
  if (typeof content === "string") return content.replace(/^\ufeff/, "");
  try {
    return decodeByMark(content) ?? new TextDecoder("utf-8", { fatal: true }).decode(content);
  } catch {
    // Streaming keeps Node off a fast path that reads this encoding as Latin-1.
    return new TextDecoder("windows-1252").decode(content, { stream: true });
  }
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
