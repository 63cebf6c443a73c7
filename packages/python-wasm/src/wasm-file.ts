import { readFileSync } from "node:fs";

// Node's typings leave WebAssembly to those of the browser.
export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}
export interface Global {
  value: number;
}
export interface Table {
  set(index: number, entry: unknown): void;
}
interface Api {
  Module: (new (
    bytes: Uint8Array,
  ) => object) & {
    customSections(module: object, name: string): ArrayBuffer[];
    imports(module: object): { module: string; name: string }[];
  };
  Instance: new <Exports>(module: object, imports?: object) => { exports: Exports };
  Memory: new (limits: { initial: number; maximum: number }) => Memory;
  Table: new (shape: { initial: number; element: "anyfunc" }) => Table;
  Global: new (type: { value: "i32"; mutable: boolean }, value: number) => Global;
}
declare const WebAssembly: Api;

export const wasm: Api = WebAssembly;
export const PAGE = 65_536;

/** The build puts these files in `dist`. This path leads there from the sources and from a bundle alike. */
export function wasmFile(name: string): URL {
  return new URL(`../dist/${name}.wasm`, import.meta.url);
}

/** Compiling a module this small here is quicker than handing it to another thread. */
export function compile(name: string): object {
  return new wasm.Module(readFileSync(wasmFile(name)));
}

export function growTo(memory: Memory, bytes: number): void {
  if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE));
}
