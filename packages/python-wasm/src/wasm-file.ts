import { closeSync, openSync, readFileSync, readSync } from "node:fs";

// Node's typings leave WebAssembly to those of the browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new <Exports>(module: object) => { exports: Exports };
};

export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

const PAGE = 65_536;

/** The build puts these files in `dist`. This path leads there from the sources and from a bundle alike. */
export function wasmFile(name: string, extension = "wasm"): URL {
  return new URL(`../dist/${name}.${extension}`, import.meta.url);
}

/** Compiling a module this small here is quicker than handing it to another thread. */
export function instantiate<Exports>(name: string): Exports {
  return new WebAssembly.Instance<Exports>(new WebAssembly.Module(readFileSync(wasmFile(name)))).exports;
}

/** Reads a module's data straight into its memory, which must be the larger. */
export function fillMemory(memory: Memory, name: string): void {
  const file = openSync(wasmFile(name, "memory"), "r");
  try {
    for (let filled = 0, count = -1; count !== 0; filled += count)
      count = readSync(file, new Uint8Array(memory.buffer, filled));
  } finally {
    closeSync(file);
  }
}

export function growTo(memory: Memory, bytes: number): void {
  if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE));
}
