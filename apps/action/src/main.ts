import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fetchBase, LehreError, openProject, type Project, type SweepReport } from "@lehre/node";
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
import { probeApp } from "./probe.ts";
import { addToSummary, choice, flag, input, setOutputs } from "./runner.ts";

async function run(): Promise<boolean> {
  const workspace = process.env.GITHUB_WORKSPACE ?? ".";
  const root = resolve(workspace, input("root") ?? ".");
  const severity = choice("severity", ["blocking", "advisory", "all"]);
  const [accepts, requiresUnits] = [flag("accept-weakening"), flag("require-validated")];
  const sarifName = input("sarif-file");
  if (/[\r\n]/.test(sarifName ?? "")) throw new LehreError("the input sarif-file must be one line");
  const ref = input("since") ?? baseOfEvent(root);
  const since = ref === undefined || ref === "none" ? undefined : await fetchBase(root, ref);

  const project = await openProject(root, { deletedSince: since, searchUp: false });
  // A cache that came with the checkout could say anything.
  const report = await project.gauge({
    since,
    severity,
    acceptWeakening: accepts && since !== undefined,
    cache: false,
  });
  const units = requiresUnits ? await checkUnits(project, report) : undefined;
  console.log(annotationsText(report));
  addToSummary(markdownText(report));
  addToSummary(units?.markdown ?? "");

  const isProbeSound = await probeApp(root);

  const sarifFile = sarifName && resolve(workspace, sarifName);
  if (sarifFile) {
    mkdirSync(dirname(sarifFile), { recursive: true });
    writeFileSync(sarifFile, `${sarifText(report)}\n`);
  }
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
async function checkUnits(project: Project, { path_prefix }: SweepReport): Promise<{ markdown: string } | undefined> {
  const status = await project.status({ requireValidated: true });
  if (status.required?.passed) return undefined;
  console.log(errorAnnotation(statusText(status)));
  return {
    markdown: unitsMarkdown(status.required?.checks ?? [], path_prefix) || "### A greenfield project needs units",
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
