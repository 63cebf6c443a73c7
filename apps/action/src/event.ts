import { readFileSync } from "node:fs";
import { LehreError } from "@lehre/node";

export interface Label {
  readonly name?: string;
}

/** What started the workflow. */
export interface WorkflowEvent {
  readonly action?: string;
  /** The one that was given or taken off. */
  readonly label?: Label;
  readonly pull_request?: {
    readonly base?: { readonly sha?: string };
    readonly head?: { readonly sha?: string };
    readonly labels?: readonly Label[];
  };
  readonly merge_group?: { readonly base_sha?: string };
}

export function readEvent(): WorkflowEvent {
  const file = process.env.GITHUB_EVENT_PATH;
  try {
    return (file && JSON.parse(readFileSync(file, "utf8"))) || {};
  } catch (error) {
    throw new LehreError("io", `cannot read the event in ${file}: ${error instanceof Error ? error.message : error}`);
  }
}
