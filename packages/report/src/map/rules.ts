import type { ArchitectureMap } from "@lehre/node";
import { type Force, forceOf } from "../force.ts";
import { html, type Markup } from "./markup.ts";

type Rule = ArchitectureMap["rules"][number];

const HEADINGS: Record<Force, string> = {
  denies: "Deny a write",
  fails: "Only fail CI",
  advises: "Only advise",
  asks: "No machine decides",
};

export function rulesSection({ rules }: ArchitectureMap): Markup {
  const groups = [
    ...Object.entries(HEADINGS).map(
      ([force, heading]) => [heading, rules.filter((rule) => !rule.idle && forceOf(rule) === force)] as const,
    ),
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
