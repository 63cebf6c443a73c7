import type { Diagnosis, HostDiagnosis, Installation } from "@lehre/schema";
import { inert, inertLines, type Palette, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function installationText({ target, changes, notes }: Installation, options: TextOptions = {}): string {
  const { green, yellow } = paletteFor(options);
  const lines = changes.map(({ path, action }) => `${green(action)} ${inert(path)}`);
  return paragraphs(
    lines.join("\n") || `Nothing to change for ${target}.`,
    notes.map((note) => yellow(inert(note))).join("\n"),
  );
}

export function diagnosisText({ passed, problems, notes, hosts }: Diagnosis, options: TextOptions = {}): string {
  const palette = paletteFor(options);
  const absent = hosts.filter(({ installed }) => !installed).map(({ host }) => host);
  const failure =
    absent.length === hosts.length ? "no agent is guarded. Run `lehre install HOST`" : "the guard has gaps";
  return paragraphs(
    ...hosts.filter(({ installed }) => installed).map((host) => hostText(host, palette)),
    absent.length > 0 ? `Not installed: ${absent.join(", ")}` : "",
    problems.map((problem) => `${palette.red("problem")} ${inertLines(problem, "  ")}`).join("\n"),
    notes.map((note) => `${palette.cyan("note")} ${inert(note)}`).join("\n"),
    passed ? palette.green("Passed: every installed hook refused its probe.") : palette.red(`Failed: ${failure}.`),
  );
}

function hostText({ host, checks, notes }: HostDiagnosis, { bold, dim, green, red }: Palette): string {
  const labels = { guarded: green("guarded    "), unguarded: red("NOT guarded"), unavailable: dim("unavailable") };
  const lines = checks.map(({ what, state, detail }) => `  ${labels[state]}  ${what}${detail && `: ${inert(detail)}`}`);
  return [bold(host), ...lines, ...notes.map((note) => `  ${dim(note)}`)].join("\n");
}
