import { fstatSync, openSync, readSync, unlinkSync } from "node:fs";

/** A file without a name, which goes when it is closed. */
export function openScratchFile(): number {
  // As `os.tmpdir()` has it, without loading that module.
  const { TMPDIR, TMP, TEMP } = process.env;
  const path = `${TMPDIR || TMP || TEMP || "/tmp"}/lehre-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}

/** From its start, wherever a writer has left off. */
export function readScratchFile(descriptor: number): Buffer {
  const bytes = Buffer.allocUnsafe(fstatSync(descriptor).size);
  for (let filled = 0; filled < bytes.length; ) {
    const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
    if (count === 0) throw new Error("a scratch file has shrunk");
    filled += count;
  }
  return bytes;
}
