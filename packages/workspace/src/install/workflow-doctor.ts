import { ignoredByGit } from "../git/files.ts";
import { pathPrefixOf } from "../project/location.ts";
import { shownPath, topOf } from "./files.ts";
import type { HostDiagnosis } from "./results.ts";
import { leadsTo, listOf, parseConfig, recordOf, recordsIn, textOf } from "./tool-config.ts";
import { LASTING_LABEL, USES, workflowOf } from "./workflow.ts";

/** Only GitHub can run a workflow, so this reads it. */
export async function diagnoseWorkflow(root: string): Promise<HostDiagnosis> {
  const { path, text = "" } = workflowOf(root);
  if (!USES.test(text)) return { host: "github", installed: false, checks: [], notes: [] };
  const isIgnored = (await ignoredByGit(topOf(root), [path]))?.length;
  const fault = isIgnored ? "git ignores it" : faultOfWorkflow(text, pathPrefixOf(root));
  const detail = fault ? `${shownPath(root, path)}: ${fault}` : "";
  const notes = ["Whether the job is a required check can be seen only on GitHub."];
  if (text.match(LASTING_LABEL))
    notes.push("Its label stays in force after a push, unless the Action refuses that. Run `lehre install github`.");
  return {
    host: "github",
    installed: true,
    checks: [{ what: "pull requests", state: fault ? "unguarded" : "guarded", detail }],
    notes,
  };
}

/** Why a workflow would not stop a pull request that breaks the rules of the project with this path prefix. */
export function faultOfWorkflow(text: string, prefix: string): string | undefined {
  const workflow = parseConfig("workflow.yml", text);
  if (typeof workflow === "string") return workflow;
  // A tool that pins Actions may have replaced the comment that marks the step.
  const isLehre = (uses: string): boolean => uses === USES.exec(text)?.[0] || /\/lehre[@/]/.test(uses);
  const calls = recordsIn(Object.values(recordOf(workflow.jobs))).flatMap((job) =>
    recordsIn(job.steps).flatMap((step) => (isLehre(textOf(step.uses)) ? { job, step } : [])),
  );
  const call = calls.find(({ step }) => leadsTo(prefix, textOf(recordOf(step.with).root)));
  if (!call) return calls.length > 0 ? "its `root` is not this project" : "lehre's step is commented out";

  const events = recordOf(workflow.on);
  if (![...listOf(workflow.on), ...Object.keys(events)].includes("pull_request"))
    return "it does not run on pull_request";
  const { types } = recordOf(events.pull_request);
  const missing = ["opened", "synchronize"].find((type) => types && !listOf(types).includes(type));
  if (missing) return `its \`types\` leave out ${missing}`;

  const { job, step } = call;
  const checksOut = recordsIn(job.steps).some(
    ({ uses, run }) => /\bcheckout@/.test(textOf(uses)) || /\bgit (?:clone|fetch)\b/.test(textOf(run)),
  );
  if (!checksOut) return "no step checks out the code";
  if (job["continue-on-error"] || step["continue-on-error"]) return "`continue-on-error` lets a failure pass";
  // These conditions only add runs.
  const condition = [job.if, step.if]
    .map(textOf)
    .find((each) => !/^(?:\$\{\{)?\s*(?:|true|always\(\)|! *cancelled\(\))[\s}]*$/.test(each.replace(/^.*\|\|/s, "")));
  return condition && `\`if: ${condition}\` can skip it, and GitHub counts what was skipped as passed`;
}
