import { type FieldPath, fileMatcher, isSource, type Language, type Matcher } from "@lehre/schema";
import type { PatternList, Selector } from "./list.ts";
import { pathWarning } from "./path-warnings.ts";

/** Patterns for the files that something is about. With `languages`, only their files count. */
export function filePatterns(
  field: FieldPath,
  patterns: readonly string[],
  languages?: readonly Language[],
): PatternList {
  const reads: Matcher = (path) => !languages || isSource(languages, path);
  const sort = languages && (languages.length === 1 ? languages[0]?.name : "source");
  return {
    field,
    patterns,
    selector: fileSelector(reads),
    warning: (pattern, { files, isBuilt }) => pathWarning(pattern, files.filter(reads), { mustMatch: isBuilt, sort }),
  };
}

export function exemptFiles(field: FieldPath, patterns: readonly string[]): PatternList {
  return { ...filePatterns(field, patterns), exempts: true };
}

export function fileSelector(counts: Matcher = () => true): Selector {
  return {
    targets: async (tree) => (await tree.files()).map((path) => ({ path, names: [] })),
    matcher(pattern) {
      const matches = fileMatcher([pattern]);
      return ({ path }) => matches(path) && counts(path);
    },
  };
}
