// Apart from the schemas, so that whoever only looks for a file does not pay for building them.
export const RULESET_PATH = ".lehre/ruleset.json";
export const MAX_RULESET_BYTES: number = 5 * 1024 * 1024;

export const BASELINE_PATH = ".lehre/baseline.json";
export const MAX_BASELINE_BYTES: number = 100 * 1024 * 1024;

export const LINES_PATH = ".lehre/lines";

export const MODEL_PATHS: readonly string[] = [".lehre/model.yaml", "rook/rook.yaml"];
export const COUNTEREXAMPLES_PATH = ".lehre/counterexamples";
