import { checkedOut } from "./base.ts";
import type { Label, WorkflowEvent } from "./event.ts";

const LABEL = "accept-weakening";

export const GIVE_LABEL_AGAIN: string =
  `The label \`${LABEL}\` counts only in the run that giving it starts, for the commits that were there then. ` +
  "To accept the weakenings as they are now, take the label off and give it again.";

/**
 * Whether the pull request has the label from before this run, or from before the commit that is checked out.
 * A workflow may ask for acceptance for as long as the label is on, so its word is not enough.
 */
export function hasEarlierLabel(folder: string, { action, label, pull_request: pull }: WorkflowEvent): boolean {
  if (!pull) return false;
  if (action !== "labeled" || !accepts(label)) return pull.labels?.some(accepts) ?? false;
  // A job that checks out the branch by its name gets later commits when it is run again.
  const { commit, parents } = checkedOut(folder);
  return pull.head?.sha !== commit && pull.head?.sha !== parents[1];
}

/** A workflow's expressions ignore case. */
function accepts(label: Label | undefined): boolean {
  return label?.name?.toLowerCase() === LABEL;
}
