import { decodeText, markedEncoding } from "@lehre/schema";
import { Unparseable } from "./lexical/unparseable.ts";

const CODING_LINE = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

// Python's names for encodings, by the label that TextDecoder knows them under. The multi-byte ones
// matter most: their second byte can be a backslash.
const LABELS: readonly [RegExp, string][] = [
  [/^(utf-?8|u8$|utf$|cp65001$)/, "utf-8"],
  [/^(s-?jis|shift-?jis|cp932$|ms-?932$|ms-?kanji$)/, "shift_jis"],
  [/^(euc-?j|u-?jis$)/, "euc-jp"],
  [/^(euc-?kr|cp949|ms949|uhc|korean)$/, "euc-kr"],
  [/^(cp936|ms936|euc-?cn|gb18030.*)$/, "gb18030"],
  [/^(big5|cp950$|ms950$)/, "big5"],
  [/^iso-?2022-?jp/, "iso-2022-jp"],
];

// One byte per character and ASCII below 128, so any such decoder gives the same structure.
const ASCII_SUPERSETS =
  /^(latin|l\d+$|iso-?8859|iso-latin|8859$|us$|mac|koi8|kz|ptcp|tis|hp-roman|(cp|ibm|windows)-?(437|7\d\d|8[0-6]\d|874|1006|1125|125\d)$)/;

/** The text of a Python file, as the interpreter would read it, with every line ending as `\n`. */
export function decodePython(bytes: Uint8Array): string {
  const text = markedEncoding(bytes) ? decodeText(bytes) : decodeAsDeclared(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export function decodeOrEmpty(bytes: Uint8Array): string {
  try {
    return decodePython(bytes);
  } catch (error) {
    if (error instanceof Unparseable) return "";
    throw error;
  }
}

const utf8 = new TextDecoder();

function decodeAsDeclared(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  const declared = CODING_LINE.exec(text.slice(0, 1024))?.[1];
  const decoder = declared === undefined ? utf8 : decoderFor(declared);
  return decoder === utf8 ? text : decoder.decode(bytes);
}

function decoderFor(declared: string): InstanceType<typeof TextDecoder> {
  const name = declared.toLowerCase().replaceAll("_", "-");
  const label = LABELS.find(([pattern]) => pattern.test(name))?.[1] ?? name.replace(/-(unix|dos)$/, "");
  if (label === "utf-8") return utf8;
  try {
    // Without a byte order mark, a readable coding line shows that the file is not UTF-16.
    if (!label.startsWith("utf-16")) return new TextDecoder(label);
  } catch {
    if (ASCII_SUPERSETS.test(name)) return new TextDecoder("latin1");
  }
  throw new Unparseable(`its coding line names ${JSON.stringify(declared)}, which lehre cannot decode`, 0);
}
