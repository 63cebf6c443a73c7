import { tmpdir } from "node:os";
import { delimiter } from "node:path";
import { realPath } from "@lehre/workspace";

/** Set by git for its hooks and aliases. Each would lead a command in the checkout back to the user's repository. */
const LEADS_BACK =
  /^GIT_(?:DIR|COMMON_DIR|(?:IMPLICIT_)?WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|CONFIG|GRAFT_FILE|SHALLOW_FILE|NAMESPACE|PREFIX|CEILING_DIRECTORIES)$/;

let running = 0;
let saved: NodeJS.ProcessEnv = {};

/**
 * Runs `work` without those variables. They leave this process's own environment, since the agent, the app, the tests,
 * the linters and the sweep's git all inherit that.
 */
export async function apartFromRepository<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running++ === 0) {
    saved = Object.fromEntries(Object.entries(process.env).filter(([name]) => LEADS_BACK.test(name)));
    for (const name of Object.keys(saved)) delete process.env[name];
    // A checkout that has lost its `.git` must not find a repository above it.
    process.env.GIT_CEILING_DIRECTORIES = [realPath(tmpdir()), saved.GIT_CEILING_DIRECTORIES ?? []]
      .flat()
      .join(delimiter);
  }
  try {
    return await work();
  } finally {
    if (--running === 0) {
      delete process.env.GIT_CEILING_DIRECTORIES;
      Object.assign(process.env, saved);
    }
  }
}
