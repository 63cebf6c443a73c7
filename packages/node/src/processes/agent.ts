import type { Agent } from "@lehre/proposals";
import { decodeText } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import { startTree } from "./tree.ts";

export interface AgentOptions {
  /** A shell command that reads a prompt on standard input, and answers on standard output. */
  readonly agent?: string;
  /** How long one answer may take, 300 by default. */
  readonly agentSeconds?: number;
}

const MAX_ANSWER_BYTES = 1_000_000;
// What the agent has left running may hold its output open for ever.
const DRAIN_MILLISECONDS = 200;

export function commandAgent(cwd: string, command: string, agentSeconds = 300): Agent {
  if (command.trim() === "") throw new LehreError("the command of the agent is empty");
  return (role, prompt) =>
    new Promise((resolve) => {
      const { child, kill } = startTree(command, cwd, { LEHRE_ROLE: role });
      const chunks: Buffer[] = [];
      let [size, complaint] = [0, ""];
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
      child.stderr.on("data", (chunk: Buffer) => {
        complaint = (complaint + chunk).slice(-300);
      });
      const ended = (code: number | null, signal: string | null): void =>
        finish(
          code === 0
            ? undefined
            : `it ended with ${signal ?? `exit code ${code}`}${complaint && `: ${complaint.trim()}`}`,
        );
      child.on("error", ({ message }) => finish(`it cannot be started: ${message}`));
      child.on("exit", (code, signal) => setTimeout(ended, DRAIN_MILLISECONDS, code, signal).unref());
      child.on("close", ended);
      child.stdin.end(prompt);
    });
}
