import type { MapGraph } from "@lehre/node";
import { aboutLink, aboutPart, overview } from "./details.ts";
import { button, byId, element } from "./dom.ts";
import { type Actions, type Drawing, draw } from "./draw.ts";
import { arrange } from "./layout.ts";
import { groupsOf, type Part, partsOf, topParts } from "./parts.ts";
import { drawable, type Link, mainLinks, markOf, sceneOf, toneOf } from "./scene.ts";

/** One step on the way down from the whole project. */
interface Level {
  readonly name: string;
  readonly parts: readonly Part[];
  /** Layers, in their order. */
  readonly stack: readonly Part[];
}

// Beyond these, the layout takes seconds and the picture says nothing.
const MAX_PARTS = 60;
const MAX_LINKS = 400;

const graph: MapGraph = JSON.parse(byId("data").textContent ?? "");
const [view, showsAll, details] = [byId<HTMLSelectElement>("view"), byId<HTMLInputElement>("all"), byId("details")];
const views: Level[] = [
  ...graph.groupings
    .filter(({ kind }) => kind === "units")
    .map((units) => ({ name: "Units", parts: groupsOf(graph, units), stack: [] })),
  { name: "Folders", parts: topParts(graph), stack: [] },
  ...graph.groupings
    .filter(({ kind }) => kind === "layers")
    .map((layers) => ({ name: `Layers: ${layers.name}`, parts: groupsOf(graph, layers), stack: layers.groups })),
  ...graph.groupings
    .filter(({ kind }) => kind === "groups")
    .map((groups) => ({ name: `Groups: ${groups.name}`, parts: groupsOf(graph, groups), stack: [] })),
];

function show(trail: readonly Level[]): void {
  const level = trail.at(-1) as Level;
  const around = trail
    .slice(0, -1)
    .flatMap(({ parts }) => parts.map((part) => ({ ...part, name: `../${part.name}`, isOutside: true })));
  const scene = sceneOf(graph, level.parts, around);
  const largest = new Set(level.parts.toSorted((a, b) => b.files.length - a.files.length).slice(0, MAX_PARTS));
  const candidates = drawable(scene)
    .filter((link) => toneOf(link.findings) === "bad" || (largest.has(link.from) && largest.has(link.to)))
    .slice(0, MAX_LINKS);
  const main = mainLinks(candidates);
  const links = showsAll.checked ? candidates : main;
  const isTop = trail.length === 1 && level.name !== "Folders";
  const placed = [...new Set([...(isTop ? largest : []), ...links.flatMap(({ from, to }) => [from, to])])];

  let drawing: Drawing | undefined;
  let chosen: HTMLOrSVGElement | undefined;
  const describe = (subject: Part | Link | undefined): void => {
    const hadFocus = details.contains(document.activeElement);
    const back = button("plain back", () => describe(undefined), "← Overview");
    details.replaceChildren(
      ...(!subject
        ? overview(scene, actions)
        : [back, ...("files" in subject ? aboutPart(subject, scene, actions) : aboutLink(subject, graph))]),
    );
    details.scrollTop = 0;
    if (hadFocus) details.focus();
    drawing?.highlight(subject);
  };
  const goTo = (levels: readonly Level[]): void => {
    show(levels);
    byId("trail").querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  };
  const actions: Actions = {
    select: describe,
    enter(subject, from) {
      describe(subject);
      details.focus({ preventScroll: details.getBoundingClientRect().top < innerHeight });
      chosen = from;
    },
    open(part) {
      if (!part.isFile && part.files.length > 0 && level.parts.includes(part))
        goTo([...trail, { name: part.name, parts: partsOf(graph, part.files), stack: [] }]);
    },
  };

  drawing =
    placed.length > 0
      ? draw(
          scene,
          arrange(
            placed,
            links,
            level.stack.filter((part) => placed.includes(part)),
          ),
          actions,
        )
      : undefined;
  byId("canvas").replaceChildren(...(drawing ? [drawing.svg] : []));
  const chips = level.parts
    .filter((part) => !placed.includes(part))
    .map((part) => {
      const findings = scene.findings.get(part) ?? [];
      const chip: HTMLElement = button(
        "chip",
        () => actions.enter(part, chip),
        part.name,
        findings.length > 0 && element("span", { class: toneOf(findings) }, ` ${markOf(findings)}`),
      );
      chip.addEventListener("dblclick", () => actions.open(part));
      return chip;
    });
  byId("loose").replaceChildren(
    ...(chips.length > 0
      ? [element("span", { class: "quiet" }, drawing ? "Also here" : "These do not import each other"), ...chips]
      : []),
  );
  const crumbs = trail.map(({ name }, at) => button("plain", () => goTo(trail.slice(0, at + 1)), name));
  crumbs.at(-1)?.setAttribute("aria-current", "location");
  byId("trail").replaceChildren(...crumbs.flatMap((crumb, at) => (at > 0 ? ["›", crumb] : crumb)));
  byId("all-label").hidden = main.length === candidates.length;
  byId("all-label").lastElementChild?.replaceChildren(
    `All ${candidates.length} connections, not just the main ${main.length}`,
  );
  showsAll.onchange = () => show(trail);
  document.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    describe(undefined);
    chosen?.focus();
    chosen = undefined;
  };
  describe(undefined);
}

view.append(...views.map(({ name }) => element("option", {}, name)));
view.onchange = () => show(views.slice(view.selectedIndex, view.selectedIndex + 1));
show(views.slice(0, 1));
