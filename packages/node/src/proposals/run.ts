import { approvedRules, Secrets } from "@lehre/invariants";
import { type Agent, askCritic, askProposer } from "@lehre/proposals";
import type { Proposal, RunReport } from "@lehre/schema";
import { readModel } from "../probe/model.ts";
import { namesApp, type ProbeOptions } from "../probe/options.ts";
import { probeAt } from "../probe/probe.ts";
import { type AgentOptions, commandAgent } from "../processes/agent.ts";
import { gauge } from "../project/gauge.ts";
import type { Location } from "../project/location.ts";
import { type ApproveOptions, approve } from "./approve.ts";
import { inOffice, readProposals } from "./office.ts";
import { propose, reviewProposal } from "./propose.ts";

export interface RunOptions extends AgentOptions, Pick<ApproveOptions, "baseline"> {
  /** With an app, its rules take part too, and the run ends with a probe. */
  readonly app?: ProbeOptions;
  /** Approve what the critic has approved. */
  readonly auto?: boolean;
  /** Otherwise this picks among the open proposals. Without either, nothing is approved. */
  readonly pick?: (open: readonly Proposal[]) => Promise<readonly string[]>;
  readonly onStep?: (step: string) => void;
}

/** Proposes, vets, reviews, approves and sweeps. The tree is read afresh after each turn of the agent. */
export async function run(location: Location, options: RunOptions): Promise<RunReport> {
  const { auto, pick, baseline, app, onStep } = options;
  const open = (): Proposal[] => readProposals(location.root).filter(({ status }) => status === "proposed");
  onStep?.("Mining the tree");
  await inOffice(location, app, (office) => propose(office, {}));
  const secrets = new Secrets(Object.values(app?.setup ?? {}));
  const hide = (text: string): string => secrets.inText(text);
  const agent =
    options.agent === undefined ? undefined : commandAgent(location.root, options.agent, options.agentSeconds, hide);
  const { refused, errors } = agent ? await consult(location, agent, open, options) : { refused: [], errors: [] };

  const considered = open();
  const which = auto ? "auto" : considered.length > 0 && pick ? await pick(considered) : [];
  const approval = await inOffice(location, app, (office) => approve(office, { which, baseline }));
  onStep?.("Sweeping");
  const sweep = await gauge(location, {});
  const isProbed = app && namesApp(app) && approvedRules(readModel(location.root, app).value).length > 0;
  if (isProbed) onStep?.("Probing the app");
  const probe = isProbed ? await probeAt(location.root, app) : null;
  const standing = readProposals(location.root).filter(({ id }) => considered.some((each) => each.id === id));
  return {
    passed: sweep.passed && probe?.passed !== false && errors.length === 0,
    proposals: [...standing, ...refused],
    agent_errors: errors,
    approval,
    sweep,
    probe,
  };
}

async function consult(
  location: Location,
  agent: Agent,
  open: () => Proposal[],
  { app, onStep }: RunOptions,
): Promise<{ refused: Proposal[]; errors: string[] }> {
  onStep?.("Asking the proposer");
  const drafts = await inOffice(location, app, (office) => askProposer(agent, office.desk()));
  const { proposals } = await inOffice(location, app, (office) =>
    propose(office, { rules: "value" in drafts ? drafts.value.rules : [] }),
  );
  const refused = proposals.filter(({ status }) => status === "rejected");
  const errors = "error" in drafts ? [drafts.error] : [];

  const shown = open().filter(({ review }) => !review);
  if (shown.length === 0) return { refused, errors };
  onStep?.("Asking the critic");
  const answer = await inOffice(location, app, (office) => askCritic(agent, shown, office.desk()));
  if ("error" in answer) return { refused, errors: [...errors, answer.error] };
  await inOffice(location, app, async (office) => {
    for (const { id, ...critique } of answer.value.reviews) {
      // A verdict counts only for a rule that the critic was shown, as it was then.
      const now = office.all().find((each) => each.id === id);
      if (!now || JSON.stringify(shown.find((each) => each.id === id)?.rule) !== JSON.stringify(now.rule)) continue;
      const report = await reviewProposal(office, id, critique);
      if (critique.verdict === "reject") refused.push(...report.proposals);
      else if (!report.passed)
        errors.push(
          `the critic's verdict on ${id} does not count: ${report.proposals.flatMap(({ reasons }) => reasons).join("; ")}`,
        );
    }
  });
  return { refused, errors };
}
