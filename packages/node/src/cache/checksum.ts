// Below this, loading a module takes longer than the loop does.
const NATIVE_FROM_BYTES = 16_384;

/** Tells damaged bytes from sound ones, without the cost of loading `node:crypto`. */
export function checksumOf(content: Uint8Array): string {
  // Both came late in Node 20.
  const crc32 = content.length >= NATIVE_FROM_BYTES ? process.getBuiltinModule?.("node:zlib").crc32 : undefined;
  return `${content.length}-${(crc32 ?? fnv1a)(content)}`;
}

function fnv1a(content: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < content.length; at++) hash = Math.imul(hash ^ (content[at] ?? 0), 0x01000193);
  return hash >>> 0;
}
