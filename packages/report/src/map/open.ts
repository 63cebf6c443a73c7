import type { ArchitectureMap, MapGraph } from "@lehre/node";
import { placeOf } from "../findings.ts";
import { lineHeadline } from "../scope.ts";
import { counted } from "../style.ts";
import { html, type Markup } from "./markup.ts";

const LISTED = 100;
const MARKS = { validated: "✓ validated", ready: "→ ready", blocked: "… waits for" };

export function openSection(map: ArchitectureMap): Markup {
  const { units, proposals, lines, counterexamples, not_evaluated } = map;
  const cards: [heading: string, items: readonly Markup[]][] = [
    ["Not evaluated", not_evaluated.map((what) => html`${what}`)],
    [
      "Build order",
      units.map(
        ({ id, state, blocked_by }) =>
          html`<code>${id}</code> ${MARKS[state]} ${state === "blocked" && blocked_by.join(", ")}`,
      ),
    ],
    [
      "Proposals",
      proposals.map(
        ({ id, flags, rule }) =>
          html`<code>${id}</code> ${flags.map((flag) => html`<span class="tag">${flag}</span>`)}<p class="quiet">${String(rule.rationale ?? rule.text)}</p>`,
      ),
    ],
    [
      "Lines of work",
      lines.map(
        (line) =>
          html`${line.question}<p class="quiet">${lineHeadline(line)}. ${line.items.filter(({ claims }) => claims.length > 0).length} of ${counted(line.items.length, "item")} answered.</p>`,
      ),
    ],
    [
      "Counterexamples",
      counterexamples.map(
        ({ id, rule, text, steps }) =>
          html`<code>${id}</code> ${text}<p class="quiet">${rule}, in ${counted(steps, "step")}</p>`,
      ),
    ],
  ];
  const absent = cards
    .slice(2)
    .filter(([, items]) => items.length === 0)
    .map(([heading]) => `no ${heading.toLowerCase()}`);
  return html`<section aria-labelledby="open">
    <h2 id="open">What is open</h2>
    ${findingsCard(map)}
    <div class="columns wide">${cards.map(
      ([heading, items]) =>
        items.length > 0 &&
        html`<div class="card"><h3>${heading} <span class="count">${items.length}</span></h3>${list(items)}</div>`,
    )}</div>
    ${absent.length > 0 && html`<p class="quiet">There are ${absent.join(", ")}.</p>`}
  </section>`;
}

function list(items: readonly Markup[]): Markup {
  return html`<ul class="rows">${items.slice(0, LISTED).map((item) => html`<li>${item}</li>`)}${items.length > LISTED && html`<li class="quiet">and ${items.length - LISTED} more</li>`}</ul>`;
}

function findingsCard({ rules, graph }: ArchitectureMap): Markup {
  const rows = rules
    .map((rule) => {
      const findings = graph.findings.filter(({ rule_id }) => rule_id === rule.id);
      return { rule, findings, open: findings.filter(({ baselined }) => !baselined).length };
    })
    .filter(({ findings }) => findings.length > 0)
    .sort(
      (a, b) =>
        b.rule.severity.localeCompare(a.rule.severity, "en") ||
        b.open - a.open ||
        b.findings.length - a.findings.length,
    );
  const most = Math.max(...rows.map(({ findings }) => findings.length));
  const item = ({ path, line, detail, baselined }: MapGraph["findings"][number]): Markup =>
    html`<code>${placeOf({ path, line, column: null })}</code> ${detail} ${baselined && html`<span class="tag">baseline</span>`}`;
  const row = ({ rule: { id, severity }, findings, open }: (typeof rows)[number]): Markup => {
    const old = findings.length - open;
    const bar = (tone: string, count: number): Markup =>
      html`<i class="${tone}" style="width:${((100 * count) / most).toFixed(1)}%"></i>`;
    return html`<details class="tally"><summary><span><code>${id}</code></span><span class="meter" aria-hidden="true">${bar(severity === "blocking" ? "bad" : "mild", open)}${bar("debt", old)}</span><span>${[
      ...(open > 0 ? [`${open} ${severity}`] : []),
      ...(old > 0 ? [`${old} in the baseline`] : []),
    ].join(", ")}</span></summary>${list(findings.map(item))}</details>`;
  };
  return html`<div class="card"><h3>Findings by rule <span class="count">${graph.findings.length}</span></h3>${rows.map(row)}</div>`;
}
