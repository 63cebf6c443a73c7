import { compareText, type Excerpt, type Finding, type Span } from "@lehre/schema";
import { DOUBT, type Hit } from "../checks/kind.ts";
import type { Knot } from "../graph/knots.ts";
import type { Tree } from "../tree/tree.ts";

/** Whoever a finding speaks for: a rule, or one of lehre's own gates. */
interface Authority extends Pick<Finding, "severity" | "rationale"> {
  readonly id: string;
  readonly fix?: string | null;
  readonly evaluator: { readonly demand: string };
}

/** A finding before it is shown. One with a `knot` is a single link of that knot. */
export interface Found extends Finding {
  readonly knot?: Knot;
  /** The files that it is about, where `path` only stands for them. */
  readonly files?: readonly string[];
}

export function placeOf(
  path: string | null,
  span: Span | undefined,
): Pick<Finding, "path" | "line" | "column" | "end_line" | "end_column"> {
  return {
    path,
    line: span?.line ?? null,
    column: span?.column ?? null,
    end_line: span?.endLine ?? null,
    end_column: span?.endColumn ?? null,
  };
}

export function findingOf(
  authority: Authority,
  path: string | null,
  { detail, next, subjects, span, chain }: Hit,
): Finding {
  return {
    rule_id: authority.id,
    severity: authority.severity,
    ...placeOf(path, span),
    detail,
    rationale: authority.rationale,
    rule: authority.evaluator.demand,
    // A rule's own advice is for a breach.
    next: (!subjects[0]?.startsWith(DOUBT) && authority.fix) || next,
    subjects,
    excerpt: null,
    chain: chain ?? null,
  };
}

export function inReadingOrder(a: Finding, b: Finding): number {
  return (
    compareText(a.path ?? "", b.path ?? "") ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareText(a.rule_id, b.rule_id)
  );
}

/** Sorts findings and adds their source lines, reading each file once. */
export async function withExcerpts(findings: readonly Finding[], tree: Tree): Promise<Finding[]> {
  const sorted = findings.toSorted(inReadingOrder);
  const shown: Finding[] = [];
  let file: { path: string; lines: readonly string[] } | undefined;
  for (const finding of sorted) {
    const { path, line, excerpt } = finding;
    if (path === null || line === null || excerpt) {
      shown.push(finding);
      continue;
    }
    if (file?.path !== path) file = { path, lines: await tree.lines(path) };
    const text = file.lines[line - 1];
    shown.push(text === undefined ? finding : { ...finding, excerpt: excerptOf(text, finding) });
  }
  return shown;
}

const WIDTH = 160;

function excerptOf(line: string, finding: Finding): Excerpt {
  const from = Math.min((finding.column ?? 1) - 1, line.length);
  const to = finding.end_line === finding.line ? (finding.end_column ?? 1) - 1 : line.length;
  const start = line.length > WIDTH && from > WIDTH / 2 ? from - WIDTH / 4 : 0;
  const lead = start > 0 ? "…" : "";
  const shown = line.slice(start, start + WIDTH);
  // Joining copies the text. A mere slice would keep the whole file in memory.
  const text = [lead, shown.slice(0, 1), shown.slice(1), start + WIDTH < line.length ? "…" : ""].join("");
  const offset = lead.length - start;
  return { text, from: from + offset, to: Math.min(Math.max(to, from) + offset, text.length) };
}
