import type { Construct, ConstructFact } from "@lehre/schema";
import type { Hit } from "./kind.ts";

export type Wording<Name extends Construct> = Readonly<Record<Name, Pick<Hit, "detail" | "next">>>;

/** What `python-construct` and `js-construct` have in common. */
export function constructHits<Name extends Construct>(
  constructs: readonly ConstructFact[],
  forbid: readonly Name[],
  wording: Wording<Name>,
): Hit[] {
  return constructs.flatMap(({ name, span }) => {
    const forbidden = forbid.find((each) => each === name);
    return forbidden ? { ...wording[forbidden], subjects: [name], span } : [];
  });
}
