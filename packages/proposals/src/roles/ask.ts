import { readDocument } from "@lehre/schema";
import type * as v from "valibot";

/** The user's own agent: a prompt in, and its answer or what went wrong out. */
export type Agent = (role: string, prompt: string) => Promise<{ answer: string } | { failure: string }>;

export type Answer<Value> = { readonly value: Value } | { readonly error: string };

/** Asks for JSON, and once more with the error if the answer is of no use. `faultsOf` sees to what a schema cannot. */
export async function ask<Schema extends v.GenericSchema>(
  agent: Agent,
  { role, prompt, schema }: { role: string; prompt: string; schema: Schema },
  faultsOf: (value: v.InferOutput<Schema>) => string[] = () => [],
): Promise<Answer<v.InferOutput<Schema>>> {
  const attempt = async (text: string): Promise<Answer<v.InferOutput<Schema>>> => {
    const reply = await agent(role, text);
    if ("failure" in reply) return { error: reply.failure };
    // Models like to put a fence around JSON, and words around that.
    const json = /^\s*\{/.test(reply.answer)
      ? reply.answer
      : (/^```(?:json)?\r?\n([\s\S]*?)^```/m.exec(reply.answer)?.[1] ?? reply.answer);
    const loaded = readDocument(json, { schema, newestVersion: Number.POSITIVE_INFINITY });
    const faults =
      loaded.status === "loaded"
        ? faultsOf(loaded.value)
        : loaded.problems.map(
            ({ line, column, field, message }) => `${line}:${column} ${field && `${field}: `}${message}`,
          );
    if (loaded.status === "loaded" && faults.length === 0) return { value: loaded.value };
    return { error: `its answer cannot be used: ${faults.slice(0, 5).join("; ")}` };
  };

  const first = await attempt(prompt);
  if ("value" in first) return first;
  const second = await attempt(`${prompt}\n\nAn earlier attempt failed: ${first.error}\nAnswer with the JSON alone.`);
  return "value" in second ? second : { error: `the ${role} failed twice: ${second.error}` };
}
