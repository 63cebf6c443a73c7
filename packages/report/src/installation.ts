import type { Diagnosis, HostDiagnosis, Installation } from "@lehre/node";
import { inert, inertLines, type Palette, paletteFor, paragraphs, type TextOptions } from "./style.ts";

export function installationText({ target, changes, notes, manual }: Installation, options: TextOptions = {}): string {
  const { green, red, yellow } = paletteFor(options);
  const lines = changes.map(({ path, action }) => `${green(action)} ${inert(path)}`);
  return paragraphs(
    lines.join("\n") || (manual ? "" : `Nothing to change for ${target}.`),
    manual ? `${red(headingOf(manual))}\n\n${inertLines(manual.text)}` : "",
    notes.map((note) => yellow(inert(note))).join("\n"),
  );
}

function headingOf({ path, action }: NonNullable<Installation["manual"]>): string {
  return action === "add"
    ? `Not installed yet. Add this to ${inert(path)}:`
    : `Still installed. Take the entry with this line out of ${inert(path)}:`;
}

export function diagnosisText(diagnosis: Diagnosis, options: TextOptions = {}): string {
  const { passed, problems, notes, hosts, repository } = diagnosis;
  const all = [...hosts, ...repository];
  const palette = paletteFor(options);
  const absent = all.filter(({ installed }) => !installed).map(({ host }) => host);
  const failure = hosts.some(({ installed }) => installed)
    ? "the guard has gaps"
    : "no agent is guarded. Run `lehre install HOST`";
  return paragraphs(
    ...all.filter(({ installed }) => installed).map((host) => hostText(host, palette)),
    absent.length > 0 ? `Not installed: ${absent.join(", ")}` : "",
    problems.map((problem) => `${palette.red("problem")} ${inertLines(problem, "  ")}`).join("\n"),
    notes.map((note) => `${palette.cyan("note")} ${inert(note)}`).join("\n"),
    passed ? palette.green("Passed: nothing that is installed has a gap.") : palette.red(`Failed: ${failure}.`),
  );
}

function hostText({ host, checks, notes }: HostDiagnosis, { bold, dim, green, red }: Palette): string {
  const labels = { guarded: green("guarded    "), unguarded: red("NOT guarded"), unavailable: dim("unavailable") };
  const lines = checks.map(({ what, state, detail }) => `  ${labels[state]}  ${what}${detail && `: ${inert(detail)}`}`);
  return [bold(host), ...lines, ...notes.map((note) => `  ${dim(inert(note))}`)].join("\n");
}
