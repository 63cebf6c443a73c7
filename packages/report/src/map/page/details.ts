import type { MapGraph } from "@lehre/node";
import { button, counted, element } from "./dom.ts";
import type { Actions } from "./draw.ts";
import type { Part } from "./parts.ts";
import { type Finding, isFailing, type Link, markOf, type Scene, toneOf } from "./scene.ts";

const FIRST_ROWS = 12;

/** A heading and its rows. A long list starts short. */
function listing<Item>(heading: string, items: readonly Item[], row: (item: Item) => HTMLElement[]): HTMLElement[] {
  const rows = (some: readonly Item[]): HTMLElement[] => some.map((item) => element("li", {}, ...row(item)));
  const list = element("ul", { class: "rows", tabindex: -1 }, ...rows(items.slice(0, FIRST_ROWS)));
  const more = button(
    "plain",
    () => {
      list.replaceChildren(...rows(items));
      list.focus();
      more.remove();
    },
    `Show all ${items.length}`,
  );
  return items.length === 0 ? [] : [element("h4", {}, heading), list, ...(items.length > FIRST_ROWS ? [more] : [])];
}

function linkRow(link: Link, label: string, actions: Actions): HTMLElement[] {
  const mark = element("span", { class: toneOf(link.findings) }, markOf(link.findings));
  return [
    button(
      "row",
      () => actions.select(link),
      element("span", {}, label),
      mark,
      element("span", { class: "quiet" }, String(link.imports.length)),
    ),
  ];
}

function findingsListing(findings: Iterable<Finding>): HTMLElement[] {
  return listing(
    "Findings",
    [...findings].sort((a, b) => Number(isFailing(b)) - Number(isFailing(a))),
    (finding) => {
      const { rule_id, severity, baselined, path, line, detail, chain } = finding;
      const hops =
        chain && chain.length > 1 ? [...chain.map((hop) => `${hop.path}:${hop.line}`), chain.at(-1)?.imports] : [];
      return [
        element("b", { class: toneOf([finding]) }, `${isFailing(finding) ? "✕" : "△"} ${rule_id} `),
        element("span", { class: "tag" }, baselined ? "baseline" : severity),
        element("p", {}, element("code", {}, line === null ? String(path) : `${path}:${line}`)),
        element("p", { class: "quiet" }, detail.replaceAll("`", "")),
        element("ol", { class: "chain" }, ...hops.map((hop) => element("li", {}, element("code", {}, hop)))),
      ];
    },
  );
}

export function overview({ parts, links, findings }: Scene, actions: Actions): HTMLElement[] {
  const marked = (["bad", "debt"] as const).flatMap((tone) => links.filter((link) => toneOf(link.findings) === tone));
  const troubled = [...findings]
    .filter(([part]) => parts.includes(part))
    .sort(([, a], [, b]) => Number(b.some(isFailing)) - Number(a.some(isFailing)));
  const hint =
    parts.length > 0
      ? "Choose a box or an arrow to see the imports behind it. Open a box from here, or with a double click."
      : "There is no source file yet.";
  return [
    element(
      "h3",
      {},
      marked.length > 0 ? `${counted(marked.length, "connection")} against a rule` : "No connection here breaks a rule",
    ),
    element("p", { class: "quiet" }, hint),
    ...listing("Against a rule", marked, (link) => linkRow(link, `${link.from.name} → ${link.to.name}`, actions)),
    ...listing("Findings inside", troubled, ([part, own]) => [
      button(
        "row",
        () => actions.select(part),
        element("span", {}, part.name),
        element("span", { class: toneOf(own) }, markOf(own)),
      ),
    ]),
    ...listing("Heaviest", marked.length > 0 ? [] : links, (link) =>
      linkRow(link, `${link.from.name} → ${link.to.name}`, actions),
    ),
  ];
}

export function aboutPart(part: Part, { parts, links, findings }: Scene, actions: Actions): HTMLElement[] {
  const opens = !part.isFile && part.files.length > 0 && parts.includes(part);
  return [
    element("h3", {}, part.name),
    ...(opens ? [button("primary", () => actions.open(part), `Open its ${counted(part.files.length, "file")}`)] : []),
    ...listing(
      "Imports",
      links.filter(({ from }) => from === part),
      (link) => linkRow(link, link.to.name, actions),
    ),
    ...listing(
      "Imported by",
      links.filter(({ to }) => to === part),
      (link) => linkRow(link, link.from.name, actions),
    ),
    ...findingsListing(findings.get(part) ?? []),
  ];
}

export function aboutLink({ from, to, imports, findings }: Link, { files }: MapGraph): HTMLElement[] {
  return [
    element("h3", {}, `${from.name} → ${to.name}`),
    ...findingsListing(findings),
    ...listing(counted(imports.length, "import"), imports, ([source, target, line]) => [
      element("code", {}, `${files[source]}:${line}`),
      element("p", { class: "quiet" }, "→ ", element("code", {}, files[target])),
    ]),
  ];
}
