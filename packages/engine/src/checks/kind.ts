import type {
  CheckKind,
  CheckOf,
  EdgeOptions,
  Hop,
  Matcher,
  ResolvedImport,
  ResolvedModule,
  SourceFacts,
  Span,
  Unit,
} from "@lehre/schema";
import type { Edge, RuleGraph } from "../graph/edges.ts";
import type { Knot } from "../graph/knots.ts";

/** A breach as a check sees it. The engine adds the rule's id, severity and rationale. */
export interface Hit {
  readonly detail: string;
  readonly next: string;
  readonly subjects: readonly string[];
  readonly span?: Span;
  readonly chain?: readonly Hop[];
}

export interface GraphHit extends Hit {
  readonly path: string;
  readonly knot?: Knot;
}

/** A check, ready to judge. `needs` says what the engine must gather for it. */
export type Evaluator = {
  /** What the check demands, in one line. */
  readonly demand: string;
  /** The files that it is about, for a check that has no `paths`. */
  readonly scope?: Matcher;
  /** Narrows `paths` to the files that the check can judge. */
  readonly reads?: (path: string) => boolean;
} & (
  | { readonly needs: "path"; judge(path: string): Hit[] }
  // It is asked only about files that hold a construct.
  | { readonly needs: "facts"; judge(facts: SourceFacts): Hit[] }
  | {
      readonly needs: "imports";
      readonly edges?: EdgeOptions;
      /** Only the names of Python modules matter to it, not their files. That lets a write skip much. */
      readonly isByName?: boolean;
      /** Every Python module that breaks the rule has a name that starts with one of these. */
      readonly forbiddenStarts?: readonly string[];
      /** False if no Python module whose name is made of parts of this text can break the rule. */
      mayBreakWith?(words: string): boolean;
      judge(imports: readonly ResolvedImport[], path: string): Hit[];
    }
  | {
      readonly needs: "graph";
      readonly edges: EdgeOptions;
      /** Whether the file at the end of an edge is read too, although the rule does not cover it. */
      follows(edge: Edge): boolean;
      /** For a rule on chains: the covered files that may not reach the end of one of these edges. */
      endangeredBy?(edges: readonly Edge[]): Matcher;
      /** The same, for one that looks only at where in the tree edges end, and follows all of them or none. */
      endangeredByModules?(modules: readonly ResolvedModule[]): Matcher;
      /** For a rule on cycles: whether each one is a cycle of files, so that it leads back to where it starts. */
      readonly cyclesFiles?: boolean;
      /** A suppression takes its import out of the graph, instead of excusing one finding. */
      readonly suppressesEdges?: boolean;
      judge(graph: RuleGraph): GraphHit[];
    }
  | { readonly needs: "linter"; readonly command: readonly string[] }
  | { readonly needs: "reader"; readonly asks: string; readonly paths: readonly string[] }
);

export type EvaluatorFor<Kind extends CheckKind> = (check: CheckOf<Kind>, units: readonly Unit[]) => Evaluator;

/** A list for a message, kept to one line. */
export function listed(items: readonly string[]): string {
  return items.length > 8 ? `${items.slice(0, 6).join(", ")} and ${items.length - 6} more` : items.join(", ");
}
