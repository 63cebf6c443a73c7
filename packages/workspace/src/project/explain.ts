import { resolve } from "node:path";
import { type Explanation, explain, policyOf } from "@lehre/engine/internal";
import { LehreError } from "@lehre/schema";
import { statOf } from "../files/read.ts";
import { unsweptAmong } from "../files/swept.ts";
import { LANGUAGES } from "../languages.ts";
import { placesOf } from "../write/places.ts";
import { requireRuleset } from "./documents.ts";
import type { Location } from "./location.ts";
import { validatedUnits } from "./markers.ts";

/** As with a write, the file answers to the project nearest above it. */
export async function explainFile(home: Location, path: string): Promise<Explanation> {
  const file = resolve(home.root, path);
  if (statOf(file)?.isDirectory())
    throw new LehreError("usage", `${file} is a folder; name a file in it, which need not exist`);
  const [place] = placesOf(file, false, home);
  if (!place) throw new LehreError("no-project", `${file} is in no lehre project`);
  const { root } = place.location;
  const { value: ruleset } = requireRuleset(place.location);
  const unswept = await unsweptAmong(root, [place.path]);
  return explain(policyOf(ruleset, LANGUAGES), validatedUnits(root, ruleset.units), place.path, unswept.size > 0);
}
