import { readFileSync } from "node:fs";

// Node's typings leave WebAssembly to those of the browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new <Exports>(module: object, imports?: object) => { exports: Exports };
};

export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

const PAGE = 65_536;

/** The build puts these files in `dist`. This path leads there from the sources and from a bundle alike. */
export function wasmFile(name: string): URL {
  return new URL(`../dist/${name}.wasm`, import.meta.url);
}

/** Compiling a module this small here is quicker than handing it to another thread. */
export function instantiate<Exports>(name: string, imports?: object): Exports {
  return new WebAssembly.Instance<Exports>(new WebAssembly.Module(readFileSync(wasmFile(name))), imports).exports;
}

export function growTo(memory: Memory, bytes: number): void {
  if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE));
}
