import { answersFor, type FactKind, type Facts, type Wanted } from "@lehre/schema";
import { BUILD } from "../build.ts";
import { bytesOf, readFile, statOf } from "../files/read.ts";
import { hasSettled, stampOf } from "../files/stamp.ts";
import { writeAtomically } from "../files/write.ts";
import { cacheFile, writeToCache } from "./folder.ts";

const NAME = "facts";
const MAX_BYTES = 400 * 1024 * 1024;

/** The facts of each file, which hold while the file stays as it is. */
export class FactsCache {
  private readonly root: string;
  /** By path: the file's stamp, the kinds of facts and the facts as JSON, parted by tabs. */
  private readonly entries = new Map<string, string>();
  private changed = false;

  constructor(root: string) {
    this.root = root;
    const text = new TextDecoder().decode(bytesOf(readFile(cacheFile(root, NAME), MAX_BYTES)));
    const body = text.slice(text.indexOf("\n") + 1);
    // What is damaged, or from another build, is as good as nothing.
    const parts = text.startsWith(headerOf(body)) ? body.split("\0") : [];
    for (let at = 1; at < parts.length; at += 2) this.entries.set(parts[at - 1] ?? "", parts[at] ?? "");
  }

  async factsOf(path: string, wanted: Wanted, parse: () => Promise<Facts | undefined>): Promise<Facts | undefined> {
    // The file is looked at before it is read, so that a change in between shows next time.
    const [lookedAt, stats] = [Date.now(), statOf(`${this.root}/${path}`)];
    const [stamp, kinds = "", json = ""] = this.entries.get(path)?.split("\t") ?? [];
    if (stamp === stampOf(stats) && answersFor((kind) => kinds.includes(shortened(kind)), wanted))
      return JSON.parse(json);

    const facts = await parse();
    if (facts && facts.status !== "unreadable" && stats && hasSettled(stats, lookedAt)) {
      this.entries.set(path, [stampOf(stats), [...wanted].map(shortened).join(""), JSON.stringify(facts)].join("\t"));
      this.changed = true;
    }
    return facts;
  }

  /** Keeps the entries of `files` only, if they are known. Tells whether anything new was stored. */
  save(files: readonly string[] | undefined): boolean {
    if (!this.changed) return false;
    this.changed = false;
    const paths = files?.filter((path) => this.entries.has(path)) ?? [...this.entries.keys()];
    const body = paths.map((path) => `${path}\0${this.entries.get(path)}\0`).join("");
    const write = (file: string): void => writeAtomically(this.root, file, headerOf(body) + body, { durable: false });
    return writeToCache(this.root, NAME, write);
  }
}

const shortKinds = new Map<FactKind, string>();

/** In brackets, so that none is found inside another. A kind can be as long as a rule, and each file lists its own. */
function shortened(kind: FactKind): string {
  const hash = (): string => process.getBuiltinModule("node:crypto").hash("sha1", kind, "base64");
  const short = shortKinds.get(kind) ?? `[${/^[\w ]{1,40}$/.test(kind) ? kind : hash()}]`;
  shortKinds.set(kind, short);
  return short;
}

function headerOf(body: string): string {
  return `lehre cache ${BUILD} ${process.getBuiltinModule("node:zlib").crc32(body)}\n`;
}
