import type { Agent } from "@lehre/proposals";
import { decodeText, LehreError } from "@lehre/schema";
import { lastOutputOf } from "./output.ts";
import { onEnd, startTree } from "./tree.ts";

export interface AgentOptions {
  /** A shell command that reads a prompt on standard input, and answers on standard output. */
  readonly agent?: string;
  /** How long one answer may take, 300 by default. */
  readonly agentSeconds?: number;
}

const MAX_ANSWER_BYTES = 1_000_000;

/** `hide` takes secrets out of what a failing agent has printed. */
export function commandAgent(
  cwd: string,
  command: string,
  agentSeconds = 300,
  hide: (text: string) => string = String,
): Agent {
  if (command.trim() === "") throw new LehreError("usage", "the command of the agent is empty");
  return (role, prompt) =>
    new Promise((resolve) => {
      const { child, kill } = startTree(command, cwd, { LEHRE_ROLE: role });
      const chunks: Buffer[] = [];
      const complaint = lastOutputOf([child.stderr], hide, 300);
      let size = 0;
      const finish = (failure?: string): void => {
        clearTimeout(timer);
        kill();
        resolve(failure ? { failure } : { answer: decodeText(Buffer.concat(chunks)) });
      };
      const timer = setTimeout(
        () => finish(`it gave no answer within ${agentSeconds} s`),
        Math.min(agentSeconds * 1000, 2 ** 31 - 1),
      );
      child.stdout.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size > MAX_ANSWER_BYTES) finish("its answer is longer than 1 MB");
        else chunks.push(chunk);
      });
      onEnd(child, (failure) => finish(failure && `${failure}${complaint() && `: ${complaint()}`}`));
      child.stdin.end(prompt);
    });
}
