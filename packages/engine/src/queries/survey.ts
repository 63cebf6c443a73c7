import { type Construct, isSourcePath, type ResolvedModule, type Ruleset } from "@lehre/schema";
import { type Policy, policyOf } from "../evaluate/policy.ts";
import { fileReached } from "../graph/edges.ts";
import { loadGraph } from "../graph/load.ts";
import type { Tree } from "../tree/tree.ts";

export interface SurveyedImport {
  readonly path: string;
  readonly line: number;
  readonly typeOnly: boolean;
  readonly module: ResolvedModule;
  /** The project's source file that it names, if it names one. */
  readonly file: string | undefined;
}

/** What the governed source files import and use, whatever the rules say. */
export interface Survey {
  readonly sources: readonly string[];
  readonly imports: readonly SurveyedImport[];
  readonly constructs: readonly { readonly path: string; readonly name: Construct }[];
}

export async function survey(ruleset: Ruleset, tree: Tree): Promise<Survey> {
  return surveyUnder(policyOf(ruleset), tree);
}

/** Imports that have been resolved under this policy already are not resolved again. */
export async function surveyUnder(policy: Policy, tree: Tree): Promise<Survey> {
  const covers = (path: string): boolean => isSourcePath(path) && policy.governs(path);
  const { sources, edgesOf, facts } = await loadGraph({ covers, follows: () => false }, policy, tree);
  return {
    sources,
    imports: sources.flatMap(edgesOf).map((edge) => {
      const file = fileReached(edge);
      const { span, typeOnly } = edge.fact;
      return {
        path: edge.from,
        line: span.line,
        typeOnly,
        module: edge.to,
        file: file && covers(file) ? file : undefined,
      };
    }),
    constructs: [...facts].flatMap(([path, each]) =>
      each.status === "read" ? each.constructs.map(({ name }) => ({ path, name })) : [],
    ),
  };
}
