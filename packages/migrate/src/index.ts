export { type ImportLinterConfig, importLinterRules } from "./import-linter/rules.ts";
export type { Migration } from "./migration.ts";
