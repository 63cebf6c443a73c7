import type { SessionReview } from "@lehre/node";
import { findingsText, placeOf } from "./findings.ts";
import { counted, inert, inertLines, paletteFor, paragraphs } from "./style.ts";

// Enough to work on. Hosts cut a long message off, or move it to a file.
const MAX_FINDINGS = 25;
const MAX_NOTICES = 15;

/** What an agent is sent back with. Empty when it may stop. */
export function sendBackText(reviews: readonly SessionReview[]): string {
  const faulty = reviews.filter(({ findings }) => findings.length > 0);
  const count = faulty.reduce((sum, { findings }) => sum + findings.length, 0);
  if (count === 0) return "";
  return paragraphs(
    `lehre found ${counted(count, "new blocking finding")}. Fix the code before you stop. If that cannot work, tell the user why.`,
    ...faulty.flatMap(({ root, findings }) => [
      `In ${inert(root)}:`,
      findingsText(findings.slice(0, MAX_FINDINGS), paletteFor({}), ""),
      findings.length > MAX_FINDINGS ? `\`lehre gauge\` shows the other ${findings.length - MAX_FINDINGS}.` : "",
    ]),
  );
}

/** What the user is told. `withFindings` is for an agent that stops although it was sent back. */
export function noticeText(reviews: readonly SessionReview[], withFindings: boolean): string {
  return paragraphs(
    ...reviews.map(({ root, findings, notices }) => {
      const left = (withFindings ? findings : []).map(
        (finding) => `${placeOf(finding)} still breaks ${finding.rule_id}`,
      );
      const all = [...notices, ...left];
      const lines =
        all.length > MAX_NOTICES ? [...all.slice(0, MAX_NOTICES), `and ${all.length - MAX_NOTICES} more`] : all;
      const headline = `lehre: ${notices.length > 0 ? "the guard is weaker than it was" : "the agent left findings"} in ${inert(root)}:`;
      return lines.length > 0 ? [headline, ...lines.map((line) => `  - ${inertLines(line, "    ")}`)].join("\n") : "";
    }),
  );
}
