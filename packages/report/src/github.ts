import type { SweepReport } from "@lehre/node";
import { type Alert, alertsOf, messageOf, shortened } from "./alerts.ts";
import { inert, inertLines } from "./style.ts";
import { summaryOf } from "./sweep.ts";

// GitHub drops what a step prints beyond these.
const PER_LEVEL = 10;
const MESSAGE_LENGTH = 4096;

/** Workflow commands that annotate the code. What GitHub has no room for follows as plain lines. */
export function annotationsText(report: SweepReport): string {
  const counts = { error: 0, warning: 0, note: 0 };
  const annotations: string[] = [];
  const rest: string[] = [];
  for (const alert of alertsOf(report)) {
    const { level, path, span, rule_id, detail } = alert;
    if (++counts[level] <= PER_LEVEL) annotations.push(annotationOf(alert));
    else rest.push(inert(`- ${path}:${span.line} [${rule_id}] ${detail}`));
  }
  const heading = rest.length > 0 ? [`GitHub shows ${PER_LEVEL} annotations of each level. ${rest.length} more:`] : [];
  return [...annotations, ...heading, ...rest, summaryOf(report)].join("\n");
}

/** An error that belongs to no file. */
export function errorAnnotation(message: string): string {
  return `::error title=lehre::${dataOf(message)}`;
}

function annotationOf(alert: Alert): string {
  const { line, endLine, column, endColumn } = alert.span;
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file: alert.path, line, endLine, ...columns, title: alert.rule_id }).map(
    ([name, value]) => `${name}=${escaped(String(value)).replaceAll(":", "%3A").replaceAll(",", "%2C")}`,
  );
  return `::${alert.level === "note" ? "notice" : alert.level} ${properties.join(",")}::${dataOf(messageOf(alert))}`;
}

function dataOf(message: string): string {
  return escaped(shortened(inertLines(message), MESSAGE_LENGTH));
}

function escaped(text: string): string {
  return text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
}
