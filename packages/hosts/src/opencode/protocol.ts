import { patchCall } from "../patch/edits.ts";
import { editOf, NOTHING, shellCall, wholeFile } from "../protocol/payload.ts";
import type { Payload, Request } from "../protocol/types.ts";
import { exactly, replaceWith } from "../text/replace.ts";
import { replacer } from "./edits.ts";
import { dialect } from "./patch.ts";

/** OpenCode 2 says `path` and `patch`. How loosely it matches is not known, so only its exact edits are rebuilt. */
export function toolCall(tool: string, args: Payload, cwd: string): Request {
  const path = args.filePath ?? args.path;
  switch (tool) {
    case "write":
      return editOf(path, cwd, () => wholeFile(args.content));
    case "edit":
      return editOf(path, cwd, (current) =>
        args.oldString === ""
          ? wholeFile(args.newString)
          : replaceWith(
              "filePath" in args ? replacer : exactly,
              current(),
              args.oldString,
              args.newString,
              args.replaceAll,
            ),
      );
    case "apply_patch":
      return patchCall(args.patchText, cwd, dialect);
    case "patch":
      return patchCall(args.patchText, cwd);
    case "bash":
    case "shell":
      return shellCall(args.command, cwd, args.workdir);
    default:
      return NOTHING;
  }
}
