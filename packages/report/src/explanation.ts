import type { Explanation } from "@lehre/node";
import { inert, inertLines, type Palette, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function explanationText({ path, exempt, unit, rules }: Explanation, options: TextOptions = {}): string {
  const palette = paletteFor(options);
  const isFree = unit === null && rules.length === 0;
  const headline = exempt ?? (isFree ? "no unit and no rule covers it" : "");
  return paragraphs(
    palette.bold(inert(path)) + (headline && `: ${headline}`),
    unit ? unitText(unit, palette) : "",
    rules.map((rule) => ruleText(rule, palette)).join("\n"),
  );
}

function unitText(unit: NonNullable<Explanation["unit"]>, palette: Palette): string {
  const waiting = unit.blocked_by.length > 0 ? `: no write passes before ${unit.blocked_by.join(", ")} is closed` : "";
  return entry(`unit ${unit.id} (${unit.state})${waiting}`, palette, [
    ["owns:", unit.owns],
    ["depends on:", unit.depends_on.join(", ")],
    ["must not know:", unit.must_not_know.join("; ")],
    ["why:", unit.reason],
  ]);
}

function ruleText(
  { id, severity, tier, rule, rationale, fix }: Explanation["rules"][number],
  palette: Palette,
): string {
  const paint = severity === "blocking" ? palette.red : palette.yellow;
  const headline = `${paint(severity)} [${id}] ${inertLines(rule, "  ")}${tier === "gauge" ? " (in a sweep only)" : ""}`;
  return entry(headline, palette, [
    ["why:", rationale],
    ["fix:", fix],
  ]);
}

function entry(
  headline: string,
  { dim }: Palette,
  notes: readonly (readonly [label: string, text: string | null])[],
): string {
  return [
    headline,
    ...notes.flatMap(([label, text]) => (text ? `  ${dim(label)} ${inertLines(text, "    ")}` : [])),
  ].join("\n");
}
