import type { EvaluatorFor } from "./kind.ts";

export const judgement: EvaluatorFor<"judgement"> = ({ asks, paths }) => ({
  needs: "reader",
  demand: `a reader asks: ${asks}`,
  asks,
  paths,
});
