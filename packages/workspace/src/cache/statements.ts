import { appendFileSync, truncateSync } from "node:fs";
import type { AnswerStore } from "@lehre/python-wasm";
import { bytesOf, readFile } from "../files/read.ts";
import { BUILD } from "./build.ts";
import { cacheFile, writeToCache } from "./folder.ts";

const NAME = "statements";
const MAX_BYTES = 64 * 1024;

/**
 * What the grammar said of statements in recent writes. An agent edits one file many times, and while it
 * adds no statement that can yield a fact, the grammar need not be loaded at all.
 *
 * Hooks run in parallel, so the file is only appended to, and each line carries its own checksum.
 */
export class StatementCache implements AnswerStore {
  private readonly root: string;
  private text: string | undefined;
  private added = "";

  constructor(root: string) {
    this.root = root;
  }

  get(key: string): unknown {
    this.text ??= new TextDecoder().decode(bytesOf(readFile(cacheFile(this.root, NAME), 2 * MAX_BYTES)));
    const lead = leadOf(key);
    const start = this.text.lastIndexOf(lead);
    if (start < 0) return undefined;
    const [answer = "", checksum] = this.text
      .slice(start + lead.length, this.text.indexOf("\n", start + 1))
      .split("\t");
    return checksum === sealOf(lead + answer) ? JSON.parse(answer) : undefined;
  }

  set(key: string, answer: unknown): void {
    const entry = leadOf(key) + JSON.stringify(answer);
    if (this.added.length < MAX_BYTES) this.added += `${entry}\t${sealOf(entry)}`;
  }

  save(): void {
    if (this.added === "") return;
    writeToCache(this.root, NAME, (file) => {
      if ((this.text?.length ?? 0) > MAX_BYTES) truncateSync(file);
      appendFileSync(file, `${this.added}\n`);
    });
  }
}

function leadOf(key: string): string {
  return `\n${JSON.stringify(key)}\t`;
}

/** FNV-1a. It takes in the build, so that another build's line fails as a damaged one does. */
function sealOf(entry: string): string {
  const text = BUILD + entry;
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return String(hash);
}
