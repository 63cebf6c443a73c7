import { baseNameOf, compilePattern, isScriptPath, type ResolvedModule } from "@lehre/schema";
import { nameOf } from "../graph/edges.ts";
import { importBan } from "./import-ban.ts";
import type { EvaluatorFor } from "./kind.ts";

export const jsImport: EvaluatorFor<"js-import"> = (check) => {
  const [isForbidden, isAllowed] = [scriptMatcher(check.forbid), scriptMatcher(check.allow)];
  // Allowing a package's name does not allow a way around it, so those names excuse only what they forbid.
  const isForbiddenPackage = ({ throughPackage: names = [] }: ResolvedModule): boolean =>
    isForbidden({ names, paths: [] }) && !isAllowed({ names, paths: [] });
  return importBan(check, {
    reads: isScriptPath,
    forbiddenIn: ({ targets }) =>
      targets
        .filter(({ module }) => (isForbidden(module) || isForbiddenPackage(module)) && !isAllowed(module))
        .map(({ module }) => module.id),
    nameOf,
    isAllowed: ({ module }) => isAllowed(module),
  });
};

/** Only a pattern that ends like a file name is tried on the basename: `react*` is not about `react-utils.ts`. */
export function scriptMatcher(
  patterns: readonly string[],
): (module: Pick<ResolvedModule, "names" | "paths">) => boolean {
  const compiled = patterns.map((pattern) => ({
    matches: compilePattern(pattern),
    isFileName: /\.\w+$/.test(pattern),
  }));
  return ({ names, paths }) =>
    compiled.some(
      ({ matches, isFileName }) =>
        names.some(matches) || paths.some((path) => matches(path) || (isFileName && matches(baseNameOf(path)))),
    );
}
