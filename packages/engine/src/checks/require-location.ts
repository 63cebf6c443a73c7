import { pathMatcher } from "@lehre/schema";
import { type EvaluatorFor, listed } from "./kind.ts";

export const requireLocation: EvaluatorFor<"require-location"> = ({ paths, allowed }) => {
  const isInPlace = pathMatcher(allowed);
  const misplaced = {
    detail: `this file belongs in ${listed(allowed)}`,
    next: `Put the file at a path that matches ${listed(allowed)}.`,
    subjects: ["path"],
  };
  return {
    needs: "path",
    demand: `files that match ${listed(paths)} must be in ${listed(allowed)}`,
    judge: (path) => (isInPlace(path) ? [] : [misplaced]),
  };
};
