import { openProject, type Project } from "@lehre/node";
import { type Context, whereToLook } from "./context.ts";

export function projectOf(context: Context, deletedSince?: string): Promise<Project> {
  return openProject(...whereToLook(context, deletedSince));
}
