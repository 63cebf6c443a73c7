import { dirname, join, resolve } from "node:path";
import { realPath } from "../files/paths.ts";
import { exists, statOf } from "../files/read.ts";
import { git } from "../git/run.ts";
import { shownPath, topOf } from "./files.ts";
import type { ManagerUse } from "./hook-managers.ts";
import { type HookPlace, hookPlace, isInWorkTree, scriptsWithBlock } from "./hook-place.ts";
import { blockIn, endsBeforeBlock, namesThisMachine, quoted, scriptAt } from "./hook-script.ts";
import type { HostDiagnosis } from "./results.ts";

const ABSENT: HostDiagnosis = { host: "git", installed: false, checks: [], notes: [] };

export function diagnoseGit(root: string): HostDiagnosis {
  if (!exists(join(topOf(root), ".git"))) return ABSENT;
  const { status, stderr } = git(root, ["rev-parse", "--git-dir"]);
  if (status !== 0) return diagnosis(`git fails here: ${stderr}`, []);

  const place = hookPlace(root);
  const { managed } = place;
  if (managed?.syntaxError) return diagnosis(`${shownPath(root, managed.config)}: ${managed.syntaxError}`, []);
  const scripts = scriptsWithBlock(root, place);
  const faults = [
    ...(managed?.entry ? [faultOfEntry(root, place, managed)] : []),
    ...scripts.map((script) => faultOfScript(root, place, script)),
  ];
  if (faults.length === 0) return ABSENT;
  const notes = scripts
    .filter((script) => isInWorkTree(place, script) && namesThisMachine(blockIn(root, scriptAt(script)) ?? ""))
    .map((script) => `${shownPath(root, script)} names a path of one machine. Run \`lehre install git\` again.`);
  if (managed && !managed.entry)
    notes.push(
      `${managed.manager.name} manages the hooks here. \`lehre install git\` says what to add to its configuration.`,
    );
  // One way to reach lehre is enough.
  return diagnosis(faults.includes(undefined) ? undefined : faults[0], notes);
}

function diagnosis(fault: string | undefined, notes: readonly string[]): HostDiagnosis {
  const state = fault === undefined ? "guarded" : "unguarded";
  return { host: "git", installed: true, checks: [{ what: "commits", state, detail: fault ?? "" }], notes };
}

function faultOfEntry(
  root: string,
  { top, hook }: HookPlace,
  { manager, config, entry }: ManagerUse,
): string | undefined {
  if (entry?.obstacle) return `${shownPath(root, config)} names lehre, but ${entry.obstacle}`;
  const text = scriptAt(hook) ?? "";
  // simple-git-hooks copies its commands into the hook, which is out of date until it runs again.
  const isWritten = manager.signature.test(text) && (manager.name !== "simple-git-hooks" || /\blehre\b/.test(text));
  if (!isWritten || !isExecutable(hook))
    return `${manager.name} has not set up the hook. Run \`${manager.activation}\``;
  if (!entry || entry.isFetched) return undefined;
  // Only a plain call can be tried.
  const program = /(?:^|&& )((?:[\w./-]*\/)?lehre) (?:gauge|pre-commit)\b/.exec(entry.command)?.[1];
  return program && faultOfCall(top, `cd ${quoted(`./${entry.folder ?? ""}`)} && ${program} gauge --staged`);
}

function faultOfScript(root: string, place: HookPlace, file: string): string | undefined {
  const { top, hook, script, isHusky, managed } = place;
  const name = shownPath(root, file);
  const wroteHook = managed?.manager.signature.test(scriptAt(hook) ?? "") ?? false;
  // pre-commit goes on running the hook that it put aside.
  const active = wroteHook && managed?.manager.name === "pre-commit" ? `${hook}.legacy` : isHusky ? script : hook;
  if (wroteHook && file === hook) return `${managed?.manager.name} will drop lehre's lines when it next writes ${name}`;
  const isHuskyRunning = isHusky && resolve(dirname(hook), "..") === dirname(script) && isExecutable(hook);
  if (isHusky && file === script && !isHuskyRunning)
    return `husky has not set up its hooks in this clone, so git does not run ${name}. Run \`npm run prepare\``;
  const runs = isHusky && !isHuskyRunning ? hook : active;
  if (realPath(file) !== realPath(runs)) return `lehre is in ${name}, but git runs ${shownPath(root, hook)}`;
  if (!isHuskyRunning && !isExecutable(file)) return `${name} is not executable`;
  if (isHuskyRunning && process.env.HUSKY === "0") return "HUSKY=0 switches it off";

  const text = scriptAt(file) ?? "";
  const block = blockIn(root, text) ?? "";
  if (endsBeforeBlock(root, text)) return `${name} ends before lehre's lines`;
  return faultOfCall(top, Buffer.from(block, "latin1").toString());
}

/** Has lehre print its help in place of a sweep. An alias runs in git's own shell, which Windows has too. */
function faultOfCall(top: string, script: string): string | undefined {
  const alias = `alias.lehre-probe=!${script.replace("gauge --staged", "gauge --help")}`;
  const { status, stdout, stderr } = git(top, ["-c", alias, "lehre-probe"]);
  if (status === 0) return stdout.includes("--staged") ? undefined : "its command does not reach lehre";
  if (status === 127) return "its command does not find lehre. Add @lehre/cli to the project, or put it on the PATH";
  return `its command exited with ${status}: ${stderr.split("\n").find((line) => /^\w*Error\b/.test(line)) ?? stderr}`;
}

function isExecutable(file: string): boolean {
  const mode = statOf(file)?.mode;
  return mode !== undefined && (process.platform === "win32" || (mode & 0o100) !== 0);
}
