import { type EvaluatorFor, listed } from "./kind.ts";
import { separation } from "./separation.ts";

export const independence: EvaluatorFor<"independence"> = (check) =>
  separation(check, {
    lists: check.groups,
    demand: `these do not import each other: ${listed(check.groups.map((patterns) => patterns.join(" + ")))}`,
    forbids: (from, to) => to !== from,
    relation: "another group",
    next: "Move what both need to a module outside the groups, or let a caller connect them.",
  });
