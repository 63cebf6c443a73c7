import { patchCall } from "../patch/edits.ts";
import { editOf, NOTHING, shellCall, wholeFile } from "../protocol/payload.ts";
import type { Payload, Request } from "../protocol/types.ts";
import { replaceExactly } from "../text/replace.ts";

export function toolCall(tool: string, args: Payload, cwd: string): Request {
  const path = args.filePath ?? args.path;
  switch (tool) {
    case "write":
      return editOf(path, cwd, () => wholeFile(args.content));
    case "edit":
      return editOf(path, cwd, (current) =>
        args.oldString === ""
          ? wholeFile(args.newString)
          : replaceExactly(current(), args.oldString, args.newString, args.replaceAll),
      );
    case "apply_patch":
    case "patch":
      return patchCall(args.patchText, cwd);
    case "bash":
    case "shell":
      return shellCall(args.command, cwd, args.workdir);
    default:
      return NOTHING;
  }
}
