// Below this, loading zlib takes longer than all the rest.
const CRC_FROM_BYTES = 32_768;

/**
 * Tells damaged bytes from sound ones. `node:crypto` takes milliseconds to load, and a loop of our own as long to warm
 * up. So a little content is vouched for by a copy of itself.
 */
export function checksumOf(content: Buffer): string {
  // Both functions came late in Node 20.
  const crc32 = content.length >= CRC_FROM_BYTES ? process.getBuiltinModule?.("node:zlib").crc32 : undefined;
  return crc32 ? `${content.length}-${crc32(content)}` : content.toString("base64");
}
