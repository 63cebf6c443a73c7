import type { CheckKind, CheckOf, ResolvedImport, SourceFacts, Span } from "@lehre/schema";

/** A breach as a check sees it. The engine adds the rule's id, severity and rationale. */
export interface Hit {
  readonly detail: string;
  readonly next: string;
  readonly subjects: readonly string[];
  readonly span?: Span;
}

/** A check, ready to judge. `needs` says what the engine must gather for it. */
export type Evaluator = {
  /** What the check demands, in one line. */
  readonly demand: string;
  /** Narrows `paths` to the files that the check can judge. */
  readonly reads?: (path: string) => boolean;
} & (
  | { readonly needs: "path"; judge(path: string): Hit[] }
  | { readonly needs: "facts"; judge(facts: SourceFacts): Hit[] }
  | { readonly needs: "imports"; judge(imports: readonly ResolvedImport[]): Hit[] }
  | { readonly needs: "linter"; readonly command: readonly string[] }
  | { readonly needs: "reader"; readonly asks: string; readonly paths: readonly string[] }
);

export type EvaluatorFor<Kind extends CheckKind> = (check: CheckOf<Kind>) => Evaluator;

/** A list for a message, kept to one line. */
export function listed(items: readonly string[]): string {
  return items.length > 8 ? `${items.slice(0, 6).join(", ")} and ${items.length - 6} more` : items.join(", ");
}
