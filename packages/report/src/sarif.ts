import type { SweepReport } from "@lehre/node";
import type { Hop } from "@lehre/schema";
import { type Alert, alertsOf, messageOf, NOT_EVALUATED, shortened } from "./alerts.ts";
import { jsonText } from "./json.ts";

// GitHub's limits.
const MAX_RESULTS = 25_000;
const MAX_HOPS = 1000;
const DESCRIPTION_LENGTH = 1024;
const MESSAGE_LENGTH = 4096;

/** SARIF 2.1.0. What was not evaluated is among the results, as GitHub shows nothing else. */
export function sarifText(report: SweepReport): string {
  const all = alertsOf(report);
  const alerts = all.slice(0, MAX_RESULTS);
  const rules = new Map(alerts.toReversed().map((alert) => [alert.rule_id, alert]));
  const ids = new Map([...rules.keys()].sort().map((id, index) => [id, index]));
  const seen = new Map<string, number>();
  const results = alerts.map((alert) => {
    const occurrence = (seen.get(alert.identity) ?? 0) + 1;
    seen.set(alert.identity, occurrence);
    return {
      ruleId: alert.rule_id,
      ruleIndex: ids.get(alert.rule_id),
      level: alert.level,
      message: message(messageOf(alert)),
      locations: [locationOf(alert)],
      ...(alert.chain.length > 0 && { codeFlows: [flowOf(alert.chain)] }),
      partialFingerprints: { primaryLocationLineHash: `${hashOf(alert.identity)}:${occurrence}` },
    };
  });

  const gaps = all.filter(({ rule_id }) => rule_id === NOT_EVALUATED.rule_id);
  const notifications = [
    ...gaps
      .slice(0, MAX_RESULTS)
      .map((alert) => ({ level: alert.level, message: message(alert.detail), locations: [locationOf(alert)] })),
    ...(all.length > MAX_RESULTS
      ? [{ level: "warning", message: message(`${all.length - MAX_RESULTS} more results are left out.`) }]
      : []),
  ];
  const run = {
    tool: { driver: { name: "lehre", rules: [...ids.keys()].flatMap((id) => rules.get(id) ?? []).map(ruleOf) } },
    invocations: [{ executionSuccessful: gaps.length === 0, toolExecutionNotifications: notifications }],
    columnKind: "utf16CodeUnits",
    results,
  };
  return jsonText({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

function ruleOf({ rule_id, rule, rationale, next, level }: Alert): object {
  return {
    id: rule_id,
    shortDescription: { text: shortened(rule, DESCRIPTION_LENGTH) },
    fullDescription: { text: shortened(rationale, DESCRIPTION_LENGTH) },
    help: { text: shortened(`${rationale}\n\n${next}`, MESSAGE_LENGTH) },
    defaultConfiguration: { level },
  };
}

function flowOf(chain: readonly Hop[]): object {
  const hops = chain.length > MAX_HOPS ? [...chain.slice(0, MAX_HOPS / 2), ...chain.slice(-MAX_HOPS / 2)] : chain;
  const locations = hops.map(({ path, line, imports }) => ({
    location: {
      ...locationOf({ path, span: { line, column: 1, endLine: line, endColumn: 2 } }),
      message: message(`imports ${imports}`),
    },
  }));
  return { threadFlows: [{ locations }] };
}

function locationOf({ path, span }: Pick<Alert, "path" | "span">): object {
  return {
    physicalLocation: {
      artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/") },
      region: { startLine: span.line, startColumn: span.column, endLine: span.endLine, endColumn: span.endColumn },
    },
  };
}

/** In SARIF's plain text `{0}` is a placeholder and `[a](b)` a link. */
function message(text: string): { text: string } {
  const plain = shortened(text, MESSAGE_LENGTH).replace(/[{}]/g, "$&$&");
  return { text: plain.includes("](") ? plain.replace(/[\\[\]]/g, "\\$&") : plain };
}

/** FNV-1a with 64 bits. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
