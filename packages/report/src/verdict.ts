import type { Verdict } from "@lehre/node";
import type { Finding } from "@lehre/schema";
import { findingsText } from "./findings.ts";
import { findingsThatFit } from "./size-limit.ts";
import { counted, paletteFor, paragraphs, type TextOptions } from "./style.ts";

/** What an agent is told about its write. Empty when there is nothing to say. */
export function verdictText({ allowed, findings }: Verdict, options: TextOptions = {}): string {
  if (findings.length === 0) return "";
  const blocking = findings.filter(({ severity }) => severity === "blocking");
  const advisory = findings.filter(({ severity }) => severity !== "blocking");
  const headline = allowed
    ? `lehre does not block this write, but has advice: ${counted(advisory.length, "finding")}.`
    : `lehre denied this write: ${counted(blocking.length, "blocking finding")}.`;
  const render = (shown: readonly Finding[], style: TextOptions = {}): string => {
    const rest = findings.length - shown.length;
    const more = rest > 0 ? `Not shown: ${counted(rest, "more finding")}.` : "";
    return paragraphs(headline, findingsText(shown, paletteFor(style), ""), more);
  };
  return render(findingsThatFit([...blocking, ...advisory], render), options);
}
