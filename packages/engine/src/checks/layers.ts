import { mustStay } from "./edits.ts";
import { type Kind, listed } from "./kind.ts";
import { SEPARATION_EDITS, separation } from "./separation.ts";

export const layers: Kind<"layers"> = {
  guide: "{layers: [[pattern]], highest first}",
  edits: { ...SEPARATION_EDITS, layers: mustStay },
  compile(check, { languages }) {
    const evaluator = separation(check, {
      languages,
      field: "layers",
      lists: check.layers,
      demand: `imports only go down the layers: ${check.layers.map(listed).join(" > ")}`,
      forbids: (from, to) => to < from,
      relation: "a higher layer",
      next: "Let the higher layer pass in what this code needs, or move that down a layer.",
    });
    const names = check.layers.map((patterns) => listed(patterns.map((pattern) => pattern.replace(/\/\*$/, ""))));
    return { ...evaluator, layers: { names, placeOf: evaluator.placeOf } };
  },
};
