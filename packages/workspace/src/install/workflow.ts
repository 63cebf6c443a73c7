import { LehreError, requireText } from "@lehre/schema";
import { bytesOf } from "../files/read.ts";
import { pathPrefixOf } from "../project/location.ts";
import { contentOf, shownPath, textAt, topOf, writeFiles } from "./files.ts";
import type { Installation } from "./results.ts";

const ACTION = /^[\w.-]+\/[\w./-]+@[\w./-]+$/;
export const USES: RegExp = /(?<=uses: )\S+(?= # lehre\b)/;
/** True for as long as the label stays on, and so for whatever is pushed later. */
export const LASTING_LABEL: RegExp =
  /(?<=^ *accept-weakening: .*)contains\( *github\.event\.pull_request\.labels\.\*\.name, *('[^']+') *\)/gm;

const labelGiven = (label: string): string =>
  `(github.event.action == 'labeled' && github.event.label.name == ${label})`;

export function installWorkflow(root: string, given: string | undefined): Installation {
  const { path, text } = ownWorkflow(root);
  const action = given ?? USES.exec(text ?? "")?.[0];
  if (action === undefined || (given !== undefined && !ACTION.test(given))) {
    const wrong = given === undefined ? "" : `, not ${JSON.stringify(given)}`;
    throw new LehreError("usage", `name the repository that has lehre's Action, as --action OWNER/REPO@REF${wrong}`);
  }
  // Whatever else has been changed in the workflow stays, so all of it must decode.
  requireText(bytesOf(contentOf(topOf(root), path)) ?? "", shownPath(root, path));
  const updated = text?.replace(USES, action).replace(LASTING_LABEL, (_, label: string) => labelGiven(label));
  return {
    target: "github",
    changes: put(root, path, updated ?? template(action, pathPrefixOf(root).slice(0, -1))),
    notes: ["Make the job a required check, so that a pull request cannot merge without it."],
  };
}

export function uninstallWorkflow(root: string): Installation {
  return { target: "github", changes: put(root, ownWorkflow(root).path, null), notes: [] };
}

/** Workflows live at the top of the repository, so each project in a subfolder gets a name of its own. */
export function workflowOf(root: string): { path: string; text: string | undefined } {
  const folders = pathPrefixOf(root).split("/").slice(0, -1);
  const name = ["lehre", ...folders].join("-").replace(/[^\p{L}\p{N}.-]/gu, "_");
  const path = `.github/workflows/${name}.yml`;
  return { path, text: textAt(topOf(root), path) };
}

function ownWorkflow(root: string): ReturnType<typeof workflowOf> {
  const { path, text } = workflowOf(root);
  if (text !== undefined && !USES.test(text))
    throw new LehreError("refused", `nothing was changed, as ${shownPath(root, path)} was not written by lehre`);
  return { path, text };
}

function put(root: string, path: string, text: string | null): Installation["changes"] {
  return writeFiles(topOf(root), { [path]: text }).map(({ action }) => ({ path: shownPath(root, path), action }));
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
          # Giving the pull request this label accepts the weaker rules that it has then. The merge queue comes after that.
          accept-weakening: \${{ github.event_name == 'merge_group' || ${labelGiven("'accept-weakening'")} }}
`;
}
