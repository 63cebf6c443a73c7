// The commands in each hook manager's configuration.
import { commandOf, listOf, recordOf, recordsIn, textOf, type Values } from "./tool-config.ts";

export interface Entry {
  readonly command: string;
  /** Where it runs, if not at the top of the repository. */
  readonly folder?: string;
  /** The manager brings its own lehre. */
  readonly isFetched?: boolean;
  /** Why it does not run before a commit. */
  readonly obstacle: string | undefined;
}

const unlessUnder = (wanted: string, stage: string): string | undefined =>
  stage === wanted ? undefined : `it is not under \`${wanted}\``;

export function lefthookEntries(config: Values): Entry[] {
  return Object.entries(config).flatMap(([stage, hook]) =>
    lefthookJobs(recordOf(hook), "", unlessUnder("pre-commit", stage)),
  );
}

/** A hook or a group hands its `root` and `skip` down. */
function lefthookJobs(job: Values, outerFolder: string, outerObstacle: string | undefined): Entry[] {
  const folder = textOf(job.root) || outerFolder;
  const obstacle = outerObstacle ?? (job.skip === true ? "`skip: true` switches it off" : undefined);
  const inner = [Object.values(recordOf(job.commands)), job.jobs, job.group].flatMap(recordsIn);
  return [
    { command: textOf(job.run), folder, obstacle },
    ...inner.flatMap((each) => lefthookJobs(each, folder, obstacle)),
  ];
}

export function preCommitEntries(config: Values): Entry[] {
  const hooks = recordsIn(config.repos).flatMap((repo) => recordsIn(repo.hooks));
  return hooks.map((hook) => {
    // lehre's own manifest gives the entry and the stage, and so `default_stages` does not reach it.
    const isFetched = hook.id === "lehre" && hook.entry === undefined;
    const own = listOf(hook.stages ?? (isFetched ? "pre-commit" : []));
    const [key, stages] = own.length > 0 ? ["its `stages`", own] : ["`default_stages`", listOf(config.default_stages)];
    const runs = stages.length === 0 || stages.includes("pre-commit") || stages.includes("commit");
    const command = `${isFetched ? "lehre pre-commit" : textOf(hook.entry)} ${commandOf(listOf(hook.args))}`.trim();
    return { command, isFetched, obstacle: runs ? undefined : `${key} leave out pre-commit` };
  });
}

export function overcommitEntries(config: Values): Entry[] {
  return Object.entries(config).flatMap(([stage, hooks]) =>
    recordsIn(Object.values(recordOf(hooks))).map(({ command, enabled }) => ({
      command: commandOf(command),
      obstacle: unlessUnder("PreCommit", stage) ?? (enabled === true ? undefined : "it lacks `enabled: true`"),
    })),
  );
}

/** For a plain map from each stage to its command. */
export function stageEntries(stages: unknown): Entry[] {
  return Object.entries(recordOf(stages)).map(([stage, command]) => ({
    command: textOf(command),
    obstacle: unlessUnder("pre-commit", stage),
  }));
}

/** The same map in JavaScript, which is searched as text because it must not be run. */
export function scriptEntries(code: string): Entry[] {
  const pairs = code.replace(/^\s*\/\/.*/gm, "").matchAll(/["']([\w-]+)["']\s*:\s*(["'`])((?:\\.|(?!\2)[^\\])*)\2/g);
  return stageEntries(Object.fromEntries([...pairs].map(([, stage, , command]) => [stage, command])));
}
