import { lastOutputOf } from "./output.ts";
import { onEnd, startTree } from "./tree.ts";

const MAX_SECONDS = 1800;

/** Runs a shell command to its end. Says how it failed, if it did, with its last output after `hide` has seen that. */
export function runCommand(
  command: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
  hide: (text: string) => string,
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { child, kill } = startTree(command, cwd, env);
    const output = lastOutputOf([child.stdout, child.stderr], hide);
    const finish = (failure: string | undefined): void => {
      clearTimeout(timer);
      kill();
      resolve(failure && `${failure}${output() && `. Its last output:\n${output()}`}`);
    };
    const timer = setTimeout(finish, 1000 * MAX_SECONDS, `it did not end within ${MAX_SECONDS} s`);
    onEnd(child, finish);
    child.stdin.end();
  });
}
