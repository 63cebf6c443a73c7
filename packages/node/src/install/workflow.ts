import { decodeText, type Installation } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import { bytesOf } from "../files/read.ts";
import { pathPrefixOf } from "../project/location.ts";
import { bringAbout, contentOf } from "./files.ts";

const ACTION = /^[\w.-]+\/[\w./-]+@[\w./-]+$/;
const USES = /(?<=uses: )\S+(?= # lehre\b)/;

export function installWorkflow(root: string, action: string | undefined): Installation {
  if (action === undefined || !ACTION.test(action)) {
    const given = action === undefined ? "" : `, not ${JSON.stringify(action)}`;
    throw new LehreError(`name the repository that has lehre's Action, as --action OWNER/REPO@REF${given}`);
  }
  const { path, text } = workflowOf(root);
  // Whatever else has been changed in the workflow stays.
  const changes = bringAbout(root, {
    [path]: text?.replace(USES, action) ?? template(action, pathPrefixOf(root).slice(0, -1)),
  });
  return {
    target: "github",
    changes,
    notes: ["Make the job a required check, so that a pull request cannot merge without it."],
  };
}

export function uninstallWorkflow(root: string): Installation {
  return { target: "github", changes: bringAbout(root, { [workflowOf(root).path]: null }), notes: [] };
}

/** Workflows live at the top of the repository, so each project in a subfolder gets a name of its own. */
function workflowOf(root: string): { path: string; text: string | undefined } {
  const folders = pathPrefixOf(root).split("/").slice(0, -1);
  const name = ["lehre", ...folders].join("-").replace(/[^\p{L}\p{N}.-]/gu, "_");
  const path = `${"../".repeat(folders.length)}.github/workflows/${name}.yml`;
  const content = contentOf(root, path);
  const text = content && decodeText(bytesOf(content) ?? "");
  if (text !== undefined && !USES.test(text))
    throw new LehreError(`nothing was changed, as ${path} was not written by lehre`);
  return { path, text };
}

function template(action: string, folder: string): string {
  return `name: ${folder ? JSON.stringify(`lehre ${folder}`) : "lehre"}

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions:
  contents: read

jobs:
  lehre:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Install here whatever your linter rules run.
      - uses: ${action} # lehre
        with:${folder && `\n          root: ${JSON.stringify(folder)}`}
          # A person accepts weaker rules by giving the pull request this label. The merge queue comes after that.
          accept-weakening: \${{ github.event_name == 'merge_group' || contains(github.event.pull_request.labels.*.name, 'accept-weakening') }}
`;
}
