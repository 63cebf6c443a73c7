import { raisedTo, rulesetWeakenings } from "@lehre/engine/internal";
import { type Approval, isRuntimeRule, neededVersion, type Proposal, reservation, vet, vetted } from "@lehre/proposals";
import { isRecord, loadRuleset, oneOf, requireLoaded, withValue } from "@lehre/schema";
import { rewrite } from "../files/write.ts";
import { baselineRules } from "../project/baseline.ts";
import { requireRuleset } from "../project/documents.ts";
import { rulesetName } from "../project/location.ts";
import type { ProposalStore } from "./store.ts";

export interface ApproveOptions {
  /** `all` leaves out flagged rules. `auto` also linters, and whatever the critic has not approved. */
  readonly which: readonly string[] | "all" | "auto";
  /** Whether to record the findings of approved rules that the tree already breaks. A function is asked, if there are any. */
  readonly baseline?: boolean | ((ids: readonly string[], findings: number) => Promise<boolean>);
}

export async function approve(store: ProposalStore, { which, baseline = false }: ApproveOptions): Promise<Approval> {
  const isNamed = typeof which !== "string";
  if (!isNamed) oneOf(["all", "auto"], which, "which, unless it is a list of ids,");
  const asked = isNamed
    ? [...new Set(which)].map((id) => store.named(id))
    : store.all().filter(({ status }) => status === "proposed");
  const approved: Proposal[] = [];
  const leftOut: { id: string; reason: string }[] = [];
  const notes: string[] = [];
  for (const earlier of asked) {
    const { id } = earlier;
    const context = store.context();
    if (store.isInForce(earlier)) {
      notes.push(`${id} was approved before${baseline === true ? "; `lehre baseline` records its findings" : ""}`);
      continue;
    }
    if (isRuntimeRule(earlier.rule) && !store.runtime.hasApp) {
      leftOut.push({ id, reason: "it is vetted on the running app, so give --start COMMAND or --base-url URL" });
      continue;
    }
    // The tree and the ruleset may have changed since it was proposed.
    const proposal = vetted(earlier, await vet(earlier.rule, context));
    const outcome =
      proposal.status === "rejected"
        ? `the engine rejects it: ${proposal.reasons.join("; ")}`
        : ((isNamed ? undefined : reservation(proposal, which, context)) ??
          (await enact(store, proposal, which === "auto")));
    if (typeof outcome === "string") {
      leftOut.push({ id, reason: outcome });
      if (earlier.status === "proposed") store.save(proposal);
    } else {
      approved.push(store.save({ ...proposal, status: "approved" }));
      notes.push(...outcome, ...proposal.warnings.map((warning) => `${id}: ${warning}`));
    }
  }

  const broken = approved.filter(({ flags, rule }) => flags.includes("already_broken") && !isRuntimeRule(rule));
  const [ids, findings] = [broken.map(({ id }) => id), broken.reduce((sum, each) => sum + each.finding_count, 0)];
  const records = ids.length > 0 && (typeof baseline === "boolean" ? baseline : await baseline(ids, findings));
  if (baseline === true && approved.some(({ rule }) => isRuntimeRule(rule)))
    notes.push("a rule on the running app has no baseline");
  if (records) await baselineRules(store.location, ids);
  return {
    passed: !isNamed || leftOut.length === 0,
    approved: approved.map(({ id }) => id),
    left_out: leftOut,
    baselined: records ? findings : 0,
    open_findings: records ? 0 : findings,
    notes,
  };
}

/** Adds a rule to the ruleset, and returns what its approver should know. A string is why it was not added. */
async function enact(
  store: ProposalStore,
  { id, rule, review }: Proposal,
  isUnattended: boolean,
): Promise<string[] | string> {
  if (isRuntimeRule(rule)) {
    if (review?.verdict !== "revise" && store.runtime.differsInModel(rule))
      return "the model now says something else under this id; `lehre propose` takes that up";
    store.runtime.enact(rule);
    return [];
  }
  const { location } = store;
  const [{ tree }, before] = [store.context(), requireRuleset(location)];
  const old = before.value;
  const version = Math.max(old.version, neededVersion(rule));
  const raised = await raisedTo(version, before, tree);
  const next = withValue(raised.text, ["rules", -1], rule);
  const { value: ruleset } = requireLoaded(loadRuleset(next), "the ruleset", rulesetName(location));

  const weakenings = await rulesetWeakenings(old, { ...ruleset, rules: ruleset.rules.slice(0, -1) }, tree);
  const effects = weakenings.map(({ message }) => message);
  if (isUnattended && effects.length > 0) return effects.join("; ");
  rewrite(location.root, location.rulesetFile, next);
  const command = isRecord(rule.check) && rule.check.command;
  return [
    ...(version > old.version ? [`the ruleset now has version ${version}, which ${id} needs`] : []),
    ...raised.notes,
    ...effects,
    ...(command ? [`for ${id}, a sweep now runs ${JSON.stringify(command)}`] : []),
  ];
}
