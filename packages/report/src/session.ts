import type { SessionReview } from "@lehre/node";
import type { Finding } from "@lehre/schema";
import { findingsText, placeOf } from "./findings.ts";
import { findingsThatFit } from "./size-limit.ts";
import { counted, inert, inertLines, paletteFor, paragraphs } from "./style.ts";

const MAX_NOTICES = 15;

/** What an agent is sent back with. Empty when it may stop. */
export function sendBackText(reviews: readonly SessionReview[]): string {
  const all = reviews.flatMap(({ findings }) => findings);
  if (all.length === 0) return "";
  const render = (shown: readonly Finding[]): string => {
    const left = [...shown];
    return paragraphs(
      `lehre found ${counted(all.length, "new blocking finding")}. Fix the code before you stop. If that cannot work, tell the user why.`,
      ...reviews.flatMap(({ root, findings, unedited = [] }) => {
        const here = left.splice(0, findings.length);
        if (here.length === 0) return [];
        const doubtful = unedited.filter((path) => here.some((finding) => finding.path === path));
        return [`In ${inert(root)}:`, findingsText(here, paletteFor({}), ""), uneditedText(doubtful)];
      }),
      all.length > shown.length ? `\`lehre gauge\` shows the other ${all.length - shown.length}.` : "",
    );
  };
  return render(findingsThatFit(all, render));
}

function uneditedText(paths: readonly string[]): string {
  return paths.length === 0
    ? ""
    : `Your editing tools never touched ${paths.map(inert).join(", ")}, so this may be a person's work. Fix only what you or your subagents did, such as through the shell. Leave the rest, and tell the user of it.`;
}

/** A notice, for a host that shows the user nothing but the agent's own words. */
export function passOnText(notice: string): string {
  return paragraphs(
    notice,
    "Tell the user of this in your answer. Undo only what you did yourself without their leave.",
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
