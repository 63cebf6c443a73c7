import { fstatSync, openSync, unlinkSync } from "node:fs";
import { fill } from "./read.ts";

/** A file without a name, which goes when it is closed. */
export function openScratchFile(): number {
  // As `os.tmpdir()` has it, without loading that module.
  const { TMPDIR, TMP, TEMP } = process.env;
  const path = `${TMPDIR || TMP || TEMP || "/tmp"}/lehre-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}

export function readScratchFile(descriptor: number): Buffer {
  const bytes = Buffer.allocUnsafe(fstatSync(descriptor).size);
  return bytes.subarray(0, fill(bytes, descriptor));
}
