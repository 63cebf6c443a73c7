export { BASELINE_PATH, type BaselineEntry, baselineText, loadBaseline, MAX_BASELINE_BYTES } from "./baseline.ts";
export {
  type Check,
  type CheckKind,
  type CheckOf,
  CONSTRUCTS,
  type Construct,
  type EdgeOptions,
  type Tier,
  tierOf,
} from "./checks.ts";
export { readDirective } from "./directive.ts";
export { locateFaults } from "./document/locate.ts";
export { type Fault, type FieldPath, isRecord, type Problem } from "./document/problem.ts";
export type { Loaded } from "./document/read.ts";
export * from "./facts.ts";
export { compilePattern, literalPrefix, type Matcher } from "./fnmatch.ts";
export * from "./imports.ts";
export { loadRuleset } from "./load.ts";
export { moduleMatcher, pathMatcher } from "./patterns.ts";
export type * from "./results.ts";
export { MAX_RULESET_BYTES, RULESET_PATH, type Rule, type Ruleset, type Severity, type Unit } from "./ruleset.ts";
export { closestWord, didYouMean } from "./suggest.ts";
export { compareText, decodeByMark, decodeText } from "./text.ts";
