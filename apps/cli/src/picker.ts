import { confirm, isCancel, multiselect } from "@clack/prompts";
import type { Proposal } from "@lehre/node";
import { proposalText, type TextOptions } from "@lehre/report";

/** Nothing is ticked to begin with, and to cancel is to pick nothing. */
export async function pickProposals(open: readonly Proposal[], options: TextOptions): Promise<string[]> {
  process.stdout.write(`${open.map((proposal) => proposalText(proposal, options)).join("\n\n")}\n\n`);
  const picked = await multiselect({
    message: "Which rules do you approve? Space ticks one, a ticks all, Enter goes on.",
    options: open.map(({ id, flags, review }) => {
      const marks = [...flags, ...(review ? [`critic: ${review.verdict}`] : [])];
      return { value: id, label: marks.length > 0 ? `${id} (${marks.join(", ")})` : id };
    }),
    required: false,
  });
  return isCancel(picked) ? [] : picked;
}

export async function agrees(message: string): Promise<boolean> {
  return (await confirm({ message, initialValue: false })) === true;
}
