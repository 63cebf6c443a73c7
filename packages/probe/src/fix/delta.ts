import { deflateSync } from "node:zlib";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const LENGTHS = DIGITS.slice(10, 62);
const MAX_INSERT = 0x7f;
const MAX_COPY = 0xffff;

export function linesOf(content: string): string[] {
  return content.split(/(?<=\n)/);
}

/**
 * The body of a binary patch from one content to another. It refers to the old lines by their place and spells out only
 * new ones, whereas every patch that git writes quotes some of the old.
 */
export function deltaPatch(before: string, after: string): string {
  const places = new Map<string, number>();
  let offset = 0;
  for (const line of linesOf(before)) {
    places.set(line, offset);
    offset += line.length;
  }
  const steps = linesOf(after).flatMap((line) => {
    const place = places.get(line);
    const most = place === undefined ? MAX_INSERT : MAX_COPY;
    return Array.from({ length: Math.ceil(line.length / most) }, (_, count) => {
      const part = line.slice(count * most, (count + 1) * most);
      if (place === undefined) return Buffer.from(String.fromCharCode(part.length) + part, "latin1");
      // "Copy", with four bytes of offset and two of length.
      const copy = Buffer.alloc(7, 0b1011_1111);
      copy.writeUInt32LE(place + count * most, 1);
      copy.writeUInt16LE(part.length, 5);
      return copy;
    });
  });
  const delta = Buffer.concat([sizeOf(before.length), sizeOf(after.length), ...steps]);
  const [kind, data] = after === "" ? ["literal", Buffer.alloc(0)] : ["delta", delta];
  return `GIT binary patch\n${kind} ${data.length}\n${base85Lines(deflateSync(data))}\n`;
}

function sizeOf(size: number): Buffer {
  return size < 0x80 ? Buffer.of(size) : Buffer.concat([Buffer.of(size | 0x80), sizeOf(size >>> 7)]);
}

function base85Lines(data: Buffer): string {
  let text = "";
  for (let start = 0; start < data.length; start += LENGTHS.length) {
    const line = data.subarray(start, start + LENGTHS.length);
    const padded = Buffer.concat([line, Buffer.alloc(3)]);
    text += LENGTHS[line.length - 1];
    for (let at = 0; at < line.length; at += 4)
      for (const power of [4, 3, 2, 1, 0]) text += DIGITS[Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85];
    text += "\n";
  }
  return text;
}
