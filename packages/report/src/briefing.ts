import type { Briefing } from "@lehre/node";
import { counted, inert, paragraphs } from "./style.ts";

// It is in every request to the model, and hosts cut a longer one off.
const MAX_CHARACTERS = 5900;
const MIN_SHARE = 1400;

const OPENING =
  "lehre guards this code: it denies a write that breaks a blocking rule, and checks again when you stop.";
const CLOSING = "`lehre explain PATH` shows all that governs a file, in full. Ask it before you write in a new place.";

/** What an agent is told before it starts. Several projects share the room. */
export function briefingText(briefings: readonly Briefing[]): string {
  if (briefings.length === 0) return "";
  const room = MAX_CHARACTERS - OPENING.length - CLOSING.length - 100;
  const shown = briefings.slice(0, Math.floor(room / MIN_SHARE));
  const others = briefings.length - shown.length;
  return paragraphs(
    OPENING,
    ...shown.map((briefing) => projectText(briefing, room / shown.length - 2)),
    others > 0 ? `Not shown: ${counted(others, "more project")}.` : "",
    CLOSING,
  );
}

function projectText({ root, rules, units, lines }: Briefing, room: number): string {
  const inState = (state: string): Briefing["units"] => units.filter((unit) => unit.state === state);
  const before = [
    `In ${cut(root, 200)}:`,
    section("Open line of work:", room / 4, [200, 60], lines, ({ slug, question, scope_paths: paths }, limit) =>
      [
        `${cut(slug, limit)}: ${cut(question, 2 * limit)}`,
        ...(paths.in.length > 0 ? [`  only these may change: ${cut(paths.in.join(", "), limit)}`] : []),
        ...(paths.out.length > 0 ? [`  these may not change: ${cut(paths.out.join(", "), limit)}`] : []),
      ].join("\n"),
    ),
    section("Units that are ready:", room / 8, [200, 40], inState("ready"), ({ id, paths }, limit) =>
      cut(`${id}: ${paths.join(", ")}`, limit),
    ),
    section("Units that take no write yet:", room / 8, [200, 40], inState("blocked"), ({ id, blocked_by }, limit) =>
      cut(`${id} waits for ${blocked_by.join(", ")}`, limit),
    ),
  ];
  const left = room - paragraphs(...before).length - 2;
  const ruleList = section(
    "Blocking rules:",
    left,
    [2000, 400, 160],
    rules,
    ({ id, rule, rationale }, limit) => `[${cut(id, limit)}] ${cut(rule, limit)}\n  why: ${cut(rationale, limit)}`,
  );
  return paragraphs(...before, ruleList || "No rule is blocking.");
}

/** A list within `room`. Its texts are cut to each of the `limits` in turn, and only then are items left out. */
function section<Item>(
  title: string,
  room: number,
  limits: readonly number[],
  items: readonly Item[],
  render: (item: Item, limit: number) => string,
): string {
  if (items.length === 0) return "";
  let entries: string[] = [];
  for (const limit of limits) {
    entries = items.map((item) => `- ${render(item, limit)}`);
    const whole = [title, ...entries].join("\n");
    if (whole.length <= room) return whole;
  }
  let used = `${title}\n- and ${items.length} more`.length;
  const kept = entries.filter(({ length }) => {
    used += length + 1;
    return used <= room;
  });
  return [title, ...kept, `- and ${items.length - kept.length} more`].join("\n");
}

/** On one line, so that a user's text cannot pass for a heading or for another rule. */
function cut(text: string, limit: number): string {
  const line = inert(text.trim().replace(/\s*\n\s*/g, " "));
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…` : line;
}
