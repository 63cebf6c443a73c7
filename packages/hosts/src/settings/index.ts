export { LAUNCHER, NOT_FOUND, OWN_FILES, pluginText } from "../launcher/scripts.ts";
export { withEntries, withoutEntries } from "./merge.ts";
export { hookBreakages, installsHook } from "./protect.ts";
export { type Entry, lehreEntries, readSettings, switchesOff } from "./read.ts";
