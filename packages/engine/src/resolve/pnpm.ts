import { parseDocument } from "yaml";
import { recordOf } from "./config.ts";

/** In a file of its own, so that the YAML parser loads only where it is needed. */
export function pnpmPackages(workspaceFile: string): unknown {
  return recordOf(parseDocument(workspaceFile).toJS()).packages;
}
