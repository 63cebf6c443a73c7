import { factsOf, type Tree } from "@lehre/engine/internal";
import { type Facts, isSource, type Wanted } from "@lehre/schema";
import type { Listing } from "../files/listing.ts";
import type { FileContent } from "../files/read.ts";
import { LANGUAGES } from "../languages.ts";

/** A tree whose files can also be read whole, and that knows what its list of files leaves out. */
export interface ListedTree extends Tree {
  read(path: string): Promise<FileContent>;
  listing(): Promise<Listing>;
}

export async function factsIn(path: string, content: FileContent, wanted: Wanted): Promise<Facts | undefined> {
  if (content instanceof Uint8Array) return factsOf(LANGUAGES, path, content, wanted);
  return content && isSource(LANGUAGES, path) ? { status: "unreadable", reason: content.unreadable } : undefined;
}
