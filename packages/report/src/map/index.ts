/// <reference path="./page.d.ts" />

import { script, style } from "lehre:page";
import type { ArchitectureMap } from "@lehre/node";
import { counted } from "../style.ts";
import { html, Markup } from "./markup.ts";
import { openSection } from "./open.ts";
import { rulesSection } from "./rules.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

/** One page that needs no other file and no network. */
export function mapHtml(map: ArchitectureMap): string {
  const { name, mode, intent, graph, rules } = map;
  const open = graph.findings.filter(({ baselined }) => !baselined);
  const blocking = open.filter(({ severity }) => severity === "blocking").length;
  const figure = (count: number, label: string, target: string, tone = ""): Markup =>
    html`<a class="figure ${count > 0 && tone}" href="#${target}"><b>${count.toLocaleString("en")}</b> ${label}</a>`;
  // Without `<`, no text in the data can end its element.
  const data = new Markup(JSON.stringify(graph).replaceAll("<", "\\u003c"));

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${name}: architecture</title>
<style>${new Markup(style)}</style>
</head>
<body>
<header>
  <div>
    <h1>${name}</h1>
    <p class="quiet">${counted(graph.files.length, "source file")}, ${counted(rules.length, "rule")}, ${mode}</p>
    ${intent && html`<p class="intent">${intent}</p>`}
  </div>
  <nav aria-label="Summary">
    ${figure(blocking, "blocking", "open", "bad")}
    ${figure(open.length - blocking, "advisory", "open")}
    ${figure(graph.findings.length - open.length, "in the baseline", "open", "debt")}
    ${map.not_evaluated.length > 0 && figure(map.not_evaluated.length, "not evaluated", "open", "bad")}
  </nav>
</header>
<main>
  <section aria-labelledby="architecture">
    <div class="bar">
      <h2 id="architecture">Architecture</h2>
      <div class="controls">
        <label id="all-label"><input type="checkbox" id="all"> <span></span></label>
        <label>Show <select id="view"></select></label>
      </div>
    </div>
    <div class="card explorer">
      <div class="picture">
        <nav id="trail" aria-label="Folder"></nav>
        <div id="canvas"><noscript>The graph needs JavaScript.</noscript></div>
        <div id="loose"></div>
        <ul class="legend">
          <li><i></i> imports</li><li><i class="bad"></i> ✕ breaks a rule</li><li><i class="debt"></i> △ in the baseline, or advisory</li>
        </ul>
      </div>
      <aside id="details" tabindex="-1" aria-live="polite" aria-label="Details"></aside>
    </div>
  </section>
  ${rulesSection(map)}
  ${openSection(map)}
</main>
<script type="application/json" id="data">${data}</script>
<script>${new Markup(script)}</script>
</body>
</html>`.text;
}
