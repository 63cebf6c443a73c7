import type { HostDiagnosis } from "@lehre/schema";
import { ignoredByGit } from "../git/files.ts";
import { pathPrefixOf } from "../project/location.ts";
import { shownPath, topOf } from "./files.ts";
import { entriesIn, isForProject, sectionIn } from "./outline.ts";
import { LASTING_LABEL, USES, workflowOf } from "./workflow.ts";

/** Only GitHub can run a workflow, so this reads it. */
export async function diagnoseWorkflow(root: string): Promise<HostDiagnosis> {
  const { path, text = "" } = workflowOf(root);
  if (!USES.test(text)) return { host: "github", installed: false, checks: [], notes: [] };
  const isIgnored = (await ignoredByGit(topOf(root), [path]))?.length;
  const fault = isIgnored ? "git ignores it" : faultOf(text, pathPrefixOf(root));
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

function faultOf(workflow: string, prefix: string): string | undefined {
  const steps = entriesIn(workflow, USES);
  const step = steps.find((each) => isForProject(each, prefix));
  if (!step) return steps.length > 0 ? "its `root` is not this project" : "lehre's step is commented out";
  const events = sectionIn(workflow, /^["']?on["']?:/) ?? "";
  if (!/\bpull_request\b/.test(events)) return "it does not run on pull_request";
  const types = sectionIn(sectionIn(events, /^pull_request:/) ?? "", /^types:/);
  const missing = ["opened", "synchronize"].find((type) => types && !new RegExp(`\\b${type}\\b`).test(types));
  if (missing) return `its \`types\` leave out ${missing}`;
  if (entriesIn(workflow, /\bcheckout@|\bgit (?:clone|fetch)\b/).length === 0) return "no step checks out the code";
  if (/^continue-on-error: (?!false)/m.test(step.settings)) return "`continue-on-error` lets a failure pass";
  // These conditions only add runs.
  const condition = /^if: (?!.*(?:always\(\)|! *cancelled\(\))[\s}"']*$).*/m.exec(step.settings)?.[0];
  return condition && `\`${condition}\` can skip it, and GitHub counts what was skipped as passed`;
}
