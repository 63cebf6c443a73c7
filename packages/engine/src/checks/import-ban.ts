import type {
  CheckOf,
  FieldPath,
  ForbiddenModule,
  ImportTarget,
  Language,
  ResolvedImport,
  ResolvedModule,
} from "@lehre/schema";
import { chainsFrom } from "../graph/chains.ts";
import { type Edge, hopOf } from "../graph/edges.ts";
import type { PatternList } from "../patterns/list.ts";
import { EDGE_EDITS, mayBecome, mayGain, mayLose, SCOPE_EDITS } from "./edits.ts";
import { type Evaluator, type GraphHit, type Hit, inPaths, type Kind, listed } from "./kind.ts";

export const BAN_EDITS: Kind<"python-import" | "js-import">["edits"] = {
  ...SCOPE_EDITS,
  ...EDGE_EDITS,
  forbid: mayGain,
  allow: mayLose,
  indirect: mayBecome(true),
};

/** How a kind of ban names modules. */
interface Naming {
  readonly language: Language;
  patternList(field: FieldPath, patterns: readonly string[], language: Language): PatternList;
  forbiddenIn(statement: ResolvedImport): ForbiddenModule[];
  isAllowed(target: ImportTarget): boolean;
  /** Whether a pattern can be about a module of the project, in a tree with these files. */
  namesFiles?(pattern: string, files: readonly string[]): boolean;
  /** What a message calls a module. */
  nameOf(module: ResolvedModule): string;
}

/** What `python-import` and `js-import` have in common. */
export function importBan(
  check: CheckOf<"python-import" | "js-import">,
  { language, patternList, forbiddenIn, isAllowed, namesFiles, nameOf }: Naming,
): Evaluator {
  const { paths, forbid, allow, indirect } = check;
  const exceptions = allow.length > 0 ? `, except ${listed(allow)}` : "";
  const demand = `files in ${listed(paths)} may not ${indirect ? "reach" : "import"} ${listed(forbid)}${exceptions}`;
  const next =
    allow.length > 0
      ? `Use ${listed(allow)} instead, or move the code that needs this import to a module that may have it.`
      : "Remove the import: take what you need as an argument, or move the code to a module that may have it.";
  const direct = (statement: ResolvedImport): Hit[] => {
    const found = forbiddenIn(statement);
    if (found.length === 0) return [];
    const subjects = found.map(({ subject }) => subject);
    const names = found.map(({ module }) => nameOf(module));
    const detail = `${listed(names.map((module) => `\`${module}\``))} may not be imported here`;
    return [{ detail, next, subjects, span: statement.fact.span }];
  };
  const coverage = inPaths(paths, [language]);
  const patterns = [
    ...coverage.patterns,
    patternList(["forbid"], forbid, language),
    { ...patternList(["allow"], allow, language), exempts: true, warning: undefined },
  ];
  const foundAt = ({ fact, target }: Edge): ForbiddenModule[] => forbiddenIn({ fact, targets: [target] });
  const forbiddenAt = (edge: Edge): string[] => foundAt(edge).map(({ subject }) => subject);
  const reachedBy = (last: Edge, subjects: readonly string[]): ResolvedModule =>
    foundAt(last).find(({ subject }) => subjects.includes(subject))?.module ?? last.to;
  // What `allow` names is the way in that the rule intends, so a chain ends there.
  const follows = (edge: Edge): boolean => forbiddenAt(edge).length === 0 && !isAllowed(edge.target);
  // An alias leads to a file. A ban on libraries alone fears that only as the start of a chain.
  const couldBreak: Evaluator["couldBreak"] = (files) => (edge) =>
    follows(edge) && (indirect || forbid.some((pattern) => namesFiles?.(pattern, files) ?? true));
  const common = { ...coverage, patterns, demand, edges: check, couldBreak };
  if (!indirect) return { ...common, needs: "imports", evaluate: (imports) => imports.flatMap(direct) };

  return {
    ...common,
    needs: "graph",
    follows,
    evaluate: (graph) => [
      ...graph.sources.flatMap((path) =>
        graph.importsOf(path).flatMap((statement) =>
          direct(statement).map((hit): GraphHit => {
            const first = graph
              .edgesOf(path)
              .find((edge) => edge.fact === statement.fact && forbiddenAt(edge).length > 0);
            return { ...hit, path, chain: first && [hopOf(first)] };
          }),
        ),
      ),
      ...chainsFrom(graph, graph.sources, forbiddenAt, follows)
        .filter(({ chain }) => chain.length > 1)
        .map((hit) => ({
          ...hit,
          detail: `\`${nameOf(reachedBy(hit.last, hit.subjects))}\` may not be reached from here`,
          next: BREAK_THE_CHAIN,
        })),
    ],
  };
}

export const BREAK_THE_CHAIN =
  "Remove one import of the chain: take what it gives as an argument, or move the code that needs it.";
