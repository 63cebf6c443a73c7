import { mustStay } from "./edits.ts";
import { type Kind, listed } from "./kind.ts";
import { SEPARATION_EDITS, separation } from "./separation.ts";

export const independence: Kind<"independence"> = {
  guide: "{groups: [[pattern]]}",
  edits: { ...SEPARATION_EDITS, groups: mustStay },
  compile: (check, { languages }) =>
    separation(check, {
      languages,
      field: "groups",
      lists: check.groups,
      demand: `these do not import each other: ${listed(check.groups.map((patterns) => patterns.join(" + ")))}`,
      forbids: (from, to) => to !== from,
      relation: "another group",
      next: "Move what both need to a module outside the groups, or let a caller connect them.",
    }),
};
