import type { Facts } from "@lehre/schema";
import { FileCache } from "./by-file.ts";
import { decodeFacts, encodeFacts } from "./stored-facts.ts";

export class FactsCache extends FileCache {
  constructor(root: string) {
    super(root, "facts");
  }

  /** What the cache has comes back at once: a thousand awaits would add up. */
  factsOf(path: string, parse: (path: string) => Promise<Facts | undefined>): Facts | Promise<Facts | undefined> {
    const found = this.look(path);
    if (typeof found === "string") return decodeFacts(found);
    return parse(path).then((facts) => {
      if (facts && facts.status !== "unreadable") found(encodeFacts(facts));
      return facts;
    });
  }
}
