import type { ArchitectureMap } from "@lehre/schema";
import { html, type Markup } from "./markup.ts";

type Rule = ArchitectureMap["rules"][number];

const GROUPS: readonly (readonly [heading: string, holds: (rule: Rule) => boolean])[] = [
  ["Deny a write", ({ severity, tier }) => severity === "blocking" && tier === "hook"],
  ["Only fail CI", ({ severity, tier }) => severity === "blocking" && tier === "gauge"],
  ["Only advise", ({ severity, tier }) => severity === "advisory" && tier !== "judgement"],
  ["No machine decides", ({ tier }) => tier === "judgement"],
];

export function rulesSection({ rules }: ArchitectureMap): Markup {
  const groups = [
    ...GROUPS.map(([heading, holds]) => [heading, rules.filter((rule) => !rule.idle && holds(rule))] as const),
    ["Cover no file", rules.filter(({ idle }) => idle)] as const,
  ];
  const item = ({ id, kind, rule, rationale }: Rule): Markup =>
    html`<details><summary><code>${id}</code></summary><p>${rationale}</p><p class="quiet">${kind}: ${rule}</p></details>`;
  return html`<section aria-labelledby="rules">
    <h2 id="rules">Rules</h2>
    <div class="card">${groups.map(
      ([heading, members]) =>
        html`<div class="tier"><h3>${heading} <span class="count">${members.length}</span></h3><div class="columns">${members.map(item)}</div></div>`,
    )}</div>
  </section>`;
}
