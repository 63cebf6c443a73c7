import type { Excerpt, Finding } from "@lehre/schema";
import { chainLines } from "./graph.ts";
import { inert, inertLines, type Palette } from "./style.ts";

export function placeOf({ path, line, column }: Pick<Finding, "path" | "line" | "column">): string {
  return inert([path, line, column].filter((part) => part !== null).join(":"));
}

/**
 * Where, what, why and what next. A rule explains itself once, at its first finding. `indent` leads the
 * later lines of a rationale; without it, the rationale is verbatim.
 */
export function findingsText(findings: readonly Finding[], palette: Palette, indent = "        "): string {
  const said = new Map<string, Set<string>>();
  const blocks = findings.map((finding) => {
    const { rule_id, severity, detail, excerpt, line, chain } = finding;
    const paint = severity === "blocking" ? palette.red : palette.yellow;
    const place = finding.path === null ? "" : `${palette.bold(placeOf(finding))} `;
    const notes = [
      ["why: ", finding.rationale],
      ["rule:", finding.rule],
      ["next:", finding.next],
    ].flatMap(([label = "", text = ""]) => {
      const texts = said.get(label + rule_id) ?? new Set();
      if (texts.has(text)) return [];
      said.set(label + rule_id, texts.add(text));
      return `  ${palette.dim(label)} ${inertLines(text, indent)}`;
    });
    return [
      `${place}${paint(severity)} [${rule_id}]`,
      inertLines(detail, "  "),
      ...(excerpt ? excerptLines(excerpt, String(line), paint) : []),
      ...(chain && chain.length > 1
        ? [`  ${palette.dim("chain:")}`, ...chainLines(chain).map((hop) => `    ${hop}`)]
        : []),
      ...notes,
    ].join("\n");
  });
  return blocks.join("\n\n");
}

function excerptLines({ text, from, to }: Excerpt, line: string, paint: (text: string) => string): string[] {
  const shown = (end?: number): string => inert(text.slice(0, end).replaceAll("\t", "    "));
  const start = widthOf(shown(from));
  const marks = "^".repeat(Math.max(1, widthOf(shown(to)) - start));
  return [`  ${line} | ${shown()}`.trimEnd(), `  ${" ".repeat(line.length)} | ${" ".repeat(start)}${paint(marks)}`];
}

/** Near enough to a terminal's cells to keep the marks under the right characters. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = text.match(
    /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\p{Emoji_Presentation}]/gu,
  );
  return [...text.replace(/\p{Mark}/gu, "")].length + (wide?.length ?? 0);
}
