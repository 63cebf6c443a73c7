import { resolve } from "node:path";
import type { SweepReport } from "@lehre/node";
import { fetchBase, LehreError, openProject, type Project, writeAtomically } from "@lehre/node";
import {
  annotationsText,
  errorAnnotation,
  errorMarkdown,
  markdownText,
  sarifText,
  statusText,
  unitsMarkdown,
} from "@lehre/report";
import { baseOfEvent } from "./base.ts";
import { readEvent } from "./event.ts";
import { GIVE_LABEL_AGAIN, hasEarlierLabel } from "./label.ts";
import { probeApp } from "./probe.ts";
import { addToSummary, choice, flag, input, setOutputs } from "./runner.ts";

async function run(): Promise<boolean> {
  const workspace = process.env.GITHUB_WORKSPACE ?? ".";
  const root = resolve(workspace, input("root") ?? ".");
  const severity = choice("severity", ["blocking", "advisory", "all"]);
  const [accepts, requiresUnits] = [flag("accept-weakening"), flag("require-validated")];
  const sarifName = input("sarif-file");
  if (/[\r\n]/.test(sarifName ?? "")) throw new LehreError("usage", "the input sarif-file must be one line");
  const event = readEvent();
  const ref = input("since") ?? baseOfEvent(root, event);
  const since = ref === undefined || ref === "none" ? undefined : await fetchBase(root, ref);
  const isLabelOld = since !== undefined && hasEarlierLabel(root, event);

  const project = await openProject(root, { deletedSince: since, searchUp: false });
  // A cache that came with the checkout could say anything.
  const report = await project.gauge({
    since,
    severity,
    acceptWeakening: accepts && since !== undefined && !isLabelOld,
    failOnStale: flag("fail-on-stale"),
    cache: false,
  });
  const units = requiresUnits ? await checkUnits(project, report) : undefined;
  console.log(annotationsText(report));
  addToSummary(markdownText(report));
  if (isLabelOld && report.weakenings.length > 0) {
    console.log(errorAnnotation(GIVE_LABEL_AGAIN));
    addToSummary(GIVE_LABEL_AGAIN);
  }
  addToSummary(units?.markdown ?? "");

  const isProbeSound = await probeApp(root);

  const sarifFile = sarifName && resolve(workspace, sarifName);
  if (sarifFile) writeAtomically(resolve(workspace), sarifFile, `${sarifText(report)}\n`);
  const blocking = report.violations.filter((finding) => finding.severity === "blocking").length;
  setOutputs({
    blocking,
    advisory: report.violations.length - blocking,
    unevaluated:
      report.unevaluated_files.length + report.unevaluated_rules.length + report.unreadable_directories.length,
    weakenings: report.weakenings.length,
    "sarif-file": sarifFile ?? "",
  });
  return report.passed && units === undefined && isProbeSound;
}

/** Undefined if they all hold. */
async function checkUnits(project: Project, report: SweepReport): Promise<{ markdown: string } | undefined> {
  // Among the weakenings may be a command that nobody has agreed to run.
  const linters = report.weakening_accepted || report.weakenings.length === 0;
  const status = await project.status({ requireValidated: true, linters });
  if (status.required?.passed) return undefined;
  console.log(errorAnnotation(statusText(status)));
  return {
    markdown:
      unitsMarkdown(status.required?.checks ?? [], report.path_prefix) || "### A greenfield project needs units",
  };
}

run().then(
  (passed) => {
    process.exitCode = passed ? 0 : 1;
  },
  (error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    console.log(errorAnnotation(message));
    addToSummary(errorMarkdown(message));
    process.exitCode = 2;
  },
);
