export { LAUNCHER, NOT_FOUND, OWN_FILES, pluginText } from "../launcher/scripts.ts";
export { coverageGap, entriesFor } from "./coverage.ts";
export { forFile, inFolder, isCurrent, withEntries, withoutEntries } from "./merge.ts";
export { hookBreakages, installsHook } from "./protect.ts";
export { type Entry, lehreEntries, readSettings, switchesOff, type Values, valueAt } from "./read.ts";
export { rejectionOf } from "./rejections.ts";
export { codexIdentity, losesTrust } from "./trust.ts";
