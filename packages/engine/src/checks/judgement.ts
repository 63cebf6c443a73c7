import { mustStay, SCOPE_EDITS } from "./edits.ts";
import { inPaths, type Kind } from "./kind.ts";

export const judgement: Kind<"judgement"> = {
  guide: '{paths, asks}, only as "advisory" and without examples, for what no machine can decide',
  edits: { ...SCOPE_EDITS, asks: mustStay },
  compile: ({ asks, paths }) => ({ ...inPaths(paths), needs: "reader", demand: `a reader asks: ${asks}`, asks, paths }),
};
