import { decodeStrictly, type Loaded, MAX_RULESET_BYTES, type Ruleset } from "@lehre/schema";
import { bytesOf, readFile } from "../files/read.ts";
import type { Location } from "../project/location.ts";
import { readCache, writeCache } from "./store.ts";

/** Validating the ruleset again would cost more than all else that most writes need. */
export async function rememberedRuleset(location: Location): Promise<Loaded<Ruleset>> {
  const { root, rulesetFile } = location;
  const bytes = bytesOf(readFile(rulesetFile, MAX_RULESET_BYTES));
  const known: Loaded<Ruleset> | null = JSON.parse(readCache(root, "ruleset") ?? "null");
  if (bytes && known?.status === "loaded" && known.text === decodeStrictly(bytes)) return known;

  const loaded = (await import("../project/documents.ts")).readRuleset(location);
  if (loaded.status === "loaded") writeCache(root, "ruleset", JSON.stringify(loaded));
  return loaded;
}
