import { type EvaluatorFor, listed } from "./kind.ts";
import { separation } from "./separation.ts";

export const layers: EvaluatorFor<"layers"> = (check) =>
  separation(check, {
    lists: check.layers,
    demand: `imports only go down the layers: ${check.layers.map(listed).join(" > ")}`,
    forbids: (from, to) => to < from,
    relation: "a higher layer",
    next: "Let the higher layer pass in what this code needs, or move that down a layer.",
  });
