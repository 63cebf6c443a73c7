import { Secrets } from "@lehre/invariants";
import { type Agent, askDiagnoser, askFixer, askReviewer } from "@lehre/proposals";
import type { FixReport } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import type { ProbeOptions } from "../probe/options.ts";
import { type AgentOptions, commandAgent } from "../processes/agent.ts";
import { gauge } from "../project/gauge.ts";
import type { Location } from "../project/location.ts";
import { type Target, targetNamed } from "./targets.ts";
import { Worktree } from "./worktree.ts";

export interface FixOptions extends AgentOptions, Omit<ProbeOptions, "replay" | "baseUrl" | "allowRemote"> {
  /** Lets the agent, as a reviewer, approve the diagnosis. */
  readonly auto?: boolean;
  /** Otherwise this asks a person. Without either, the fix ends with the diagnosis. */
  readonly confirm?: (diagnosis: string) => Promise<boolean>;
  /** Only tells whether the target is broken. It asks no agent. */
  readonly ci?: boolean;
  /** A shell command that readies a clean checkout, such as `npm ci`. */
  readonly prepare?: string;
}

const PREPARE_SECONDS = 1800;
const MAX_REASONS = 10;

/** The agent diagnoses and edits. Only the engine says whether that worked, and only then is anything kept. */
export async function fix(location: Location, name: string, options: FixOptions): Promise<FixReport> {
  if (!options.ci && !options.agent?.trim()) throw new LehreError("a fix needs --agent COMMAND");
  const target = targetNamed(location, name, options);
  const worktree = new Worktree(location.root, target.name);
  try {
    const { reasons, ...rest } = await attempt(
      target,
      worktree,
      { root: worktree.root, rulesetFile: location.rulesetFile },
      options,
    );
    const shown =
      reasons.length > MAX_REASONS
        ? [...reasons.slice(0, MAX_REASONS), `and ${reasons.length - MAX_REASONS} more`]
        : reasons;
    return {
      passed: reasons.length === 0,
      target: name,
      diagnosis: null,
      reasons: shown,
      branch: null,
      commit: null,
      files: [],
      ...rest,
    };
  } finally {
    worktree.remove();
  }
}

async function attempt(
  target: Target,
  worktree: Worktree,
  checkout: Location,
  options: FixOptions,
): Promise<Partial<FixReport> & { reasons: string[] }> {
  const { onProgress } = options;
  // The agent has the caller's environment, and what it says is shown and committed.
  const secrets = new Secrets(Object.values(options.setup ?? {}));
  const discreet =
    (ask: Agent): Agent =>
    async (role, prompt) => {
      const reply = await ask(role, prompt);
      return "failure" in reply ? { failure: secrets.inText(reply.failure) } : { answer: secrets.inText(reply.answer) };
    };
  const ready = async (tree: string): Promise<string | undefined> => {
    worktree.restore(tree);
    if (options.prepare === undefined) return undefined;
    const prepared = await discreet(commandAgent(worktree.root, options.prepare, PREPARE_SECONDS))("prepare", "");
    return "failure" in prepared ? `the command of --prepare failed: ${prepared.failure}` : undefined;
  };

  const problem = (await ready(worktree.base)) ?? (await target.observe(checkout));
  if (typeof problem === "string") return { reasons: [problem] };
  if (!problem)
    return { reasons: options.ci ? [] : ["it is not broken in the last commit, so there is nothing to fix"] };
  if (options.ci) return { reasons: ["it is still broken, and --ci never fixes"] };

  const agent = discreet(commandAgent(worktree.root, options.agent ?? "", options.agentSeconds));
  onProgress?.("asking for a diagnosis");
  const answer = await askDiagnoser(agent, problem);
  if ("error" in answer) return { reasons: [answer.error] };
  const { diagnosis } = answer.value;
  // Whatever was written while the problem was being looked at is no part of the fix.
  const objection = (await objectionTo(diagnosis, problem, agent, options)) ?? (await ready(worktree.base));
  if (objection) return { diagnosis, reasons: [objection] };

  const prepared = worktree.snapshot();
  onProgress?.("asking for the fix");
  const failure = await askFixer(agent, problem, diagnosis);
  if (failure) return { diagnosis, reasons: [failure] };
  const tree = worktree.changesSince(prepared);
  const files = worktree.changedFiles(tree);
  const ruleEdits = files.filter((path) => /(?:^|\/)\.lehre(?:\/|$)/i.test(path) || target.ruleFiles.includes(path));
  if (files.length === 0) return { diagnosis, reasons: ["the agent changed nothing"] };
  if (ruleEdits.length > 0)
    return {
      diagnosis,
      files,
      reasons: ruleEdits.map((path) => `the agent changed ${path}, and a fix may change only the code`),
    };

  onProgress?.("verifying");
  const unready = await ready(tree);
  const reasons = unready
    ? [unready]
    : [...(await newFaults(checkout, worktree.base)), ...(await target.verify(checkout))];
  if (reasons.length > 0) return { diagnosis, files, reasons };
  return {
    diagnosis,
    files,
    reasons,
    branch: worktree.branch,
    commit: worktree.commit(tree, `Fix ${target.name}\n\n${diagnosis}\n`),
  };
}

async function objectionTo(
  diagnosis: string,
  problem: object,
  agent: Agent,
  { auto, confirm }: FixOptions,
): Promise<string | undefined> {
  if (!auto && !confirm) return "nobody has approved the diagnosis; run this on a terminal, or with --auto";
  if (!auto) return (await confirm?.(diagnosis)) ? undefined : "you did not approve the diagnosis";
  const review = await askReviewer(agent, problem, diagnosis);
  if ("error" in review) return review.error;
  return review.value.verdict === "approve" ? undefined : `the reviewer rejected the diagnosis: ${review.value.reason}`;
}

/** What a pull request with the fix would fail on, a new suppression included. */
async function newFaults(checkout: Location, since: string): Promise<string[]> {
  const report = await gauge(checkout, { since, cache: false });
  const faults = [
    ...report.weakenings.map(({ detail }) => detail),
    ...report.violations
      .filter(({ severity }) => severity === "blocking")
      .map(({ rule_id, path, line }) => `the fix breaks ${rule_id} at ${path}:${line}`),
    ...report.unevaluated_files.map(({ path, reason }) => `${path} cannot be checked: ${reason}`),
    ...report.unevaluated_rules.map(({ rule_id, reason }) => `${rule_id} was not evaluated: ${reason}`),
  ];
  return report.passed ? [] : faults.length > 0 ? faults : ["a sweep of the fix does not pass"];
}
