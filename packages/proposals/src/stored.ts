import { isRecord, type Loaded, readDocument, readJson } from "@lehre/schema";
import * as v from "valibot";
import type { Proposal } from "./proposal.ts";

const texts = v.array(v.string());
const schema = v.object({
  version: v.literal(1),
  id: v.string(),
  status: v.picklist(["proposed", "approved", "rejected"]),
  rejected_by: v.nullable(v.picklist(["engine", "critic", "person"])),
  origin: v.picklist(["mined", "submitted"]),
  reasons: texts,
  flags: v.array(v.picklist(["already_broken", "not_evaluated"])),
  warnings: texts,
  findings: v.array(v.object({ path: v.nullable(v.string()), line: v.nullable(v.number()), detail: v.string() })),
  finding_count: v.number(),
  review: v.nullable(
    v.object({ verdict: v.picklist(["approve", "reject", "revise"]), reason: v.string(), digest: v.string() }),
  ),
  rule: v.custom<Proposal["rule"]>(isRecord, "must be an object"),
});

export function loadProposal(content: Uint8Array): Loaded<Proposal> {
  const loaded = readDocument(content, { schema, newestVersion: 1 });
  if (loaded.status !== "loaded") return loaded;
  const { version: _version, ...proposal } = loaded.value;
  return { ...loaded, value: proposal };
}

export function proposalText(proposal: Proposal): string {
  // Parsing puts the keys in the schema's order.
  return `${JSON.stringify(v.parse(schema, { version: 1, ...proposal }), null, 2)}\n`;
}

/** One rule, a list of them, or an object that lists them under `rules`. */
export function loadDrafts(content: string | Uint8Array): Loaded<unknown[]> {
  const loaded = readJson(content);
  if (loaded.status !== "loaded") return loaded;
  const drafts = isRecord(loaded.value) && Array.isArray(loaded.value.rules) ? loaded.value.rules : loaded.value;
  return { ...loaded, value: Array.isArray(drafts) ? drafts : [drafts] };
}
