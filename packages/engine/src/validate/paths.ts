import {
  baseNameOf,
  closestWord,
  type Fault,
  type FieldPath,
  folderOf,
  foldersUpFrom,
  isPythonPath,
  isScriptPath,
  isSourcePath,
  literalPrefix,
  type Matcher,
  pathMatcher,
} from "@lehre/schema";

export interface PathPattern {
  readonly pattern: string;
  readonly field: FieldPath;
  /** False for a ban, or in a new project: there, to match nothing is no fault. */
  readonly mustMatch: boolean;
  /** The files that its rule can judge. */
  readonly reads?: Matcher;
}

const LANGUAGES = new Map<unknown, string>([
  [isPythonPath, "Python "],
  [isScriptPath, "TypeScript or JavaScript "],
  [isSourcePath, "source "],
]);

/** Warns of a pattern that matches nothing, or that misses files which it was plainly meant for. */
export function pathWarnings({ pattern, field, mustMatch, reads }: PathPattern, tree: readonly string[]): Fault[] {
  const files = reads ? tree.filter(reads) : tree;
  const matches = pathMatcher([pattern]);
  const warn = (message: string): Fault[] => [{ path: field, message: `${JSON.stringify(pattern)} ${message}` }];
  const nearMiss = (alternatives: readonly string[]): Fault[] | undefined => {
    for (const alternative of alternatives) {
      const matchesAlternative = pathMatcher([alternative]);
      const missed = files.find((path) => matchesAlternative(path) && !matches(path));
      if (missed !== undefined) return warn(`does not match ${missed}; ${JSON.stringify(alternative)} would`);
    }
    return undefined;
  };

  // `**/` asks for a slash here, where other globs also let it stand for no folder at all.
  const withoutGlobstar = pattern.includes("**/") ? [pattern.replaceAll("**/", "")] : [];
  const atAnyDepth = pattern.includes("/") && !pattern.startsWith("*") ? [`*/${pattern}`] : [];
  if (files.some(matches)) return nearMiss(withoutGlobstar) ?? [];

  const respelt = respellings(pattern);
  const found = nearMiss([...withoutGlobstar, ...respelt, ...atAnyDepth, ...(mustMatch ? typos(pattern, files) : [])]);
  if (found) return found;
  if (/\{[^{}]*,[^{}]*\}/.test(pattern))
    return warn("has braces, which are plain characters here; write one pattern for each choice");
  if (/^\.?\/|\/$|\\/.test(pattern))
    return warn(`cannot match a project-relative file; write ${JSON.stringify(respelt[0])}`);
  if (pattern.startsWith("!")) return warn("starts with !, which is a plain character here and negates nothing");
  return mustMatch ? warn(`matches no ${LANGUAGES.get(reads) ?? ""}file`) : [];
}

/** What people who know .gitignore, Windows or Python's dotted names may have meant. */
function respellings(pattern: string): string[] {
  const plain = pattern
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .replace(/\/$/, "/*");
  const dotted = plain.includes("/") ? [] : [plain.replaceAll(".", "/")];
  return [plain, `${plain}/*`, ...dotted, ...(plain.startsWith("*") ? [] : [`*/${plain}/*`])];
}

function typos(pattern: string, files: readonly string[]): string[] {
  const prefix = literalPrefix(pattern);
  const [typed, candidates] =
    prefix === pattern
      ? [pattern, pattern.includes("/") ? files : files.map(baseNameOf)]
      : [folderOf(prefix), new Set(files.flatMap((path) => foldersUpFrom(folderOf(path))))];
  const meant = typed === "" ? undefined : closestWord(typed, candidates);
  return meant === undefined ? [] : [meant + pattern.slice(typed.length)];
}
