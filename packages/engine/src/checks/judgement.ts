import type { EvaluatorFor } from "./kind.ts";

export const judgement: EvaluatorFor<"judgement"> = ({ asks }) => ({
  needs: "reader",
  demand: `a reader asks: ${asks}`,
  asks,
});
