// A hook loads all of this on every call. What needs a parser belongs in settings/index.ts.
export type * from "./host.ts";
export { COPY_VARIABLE, LAUNCHER_PATH } from "./launcher/command.ts";
export { patchEdits } from "./patch/edits.ts";
export { asPayload, asText, isUnknown } from "./protocol/payload.ts";
export * from "./protocol/types.ts";
export { folderAt, type Run, runsOf } from "./shell/runs.ts";
export * from "./table.ts";
