import { pathMatcher } from "@lehre/schema";
import { exemptFiles, filePatterns, fileSelector } from "../patterns/files.ts";
import { mayLose, SCOPE_EDITS } from "./edits.ts";
import { inPaths, type Kind, listed } from "./kind.ts";

export const requireLocation: Kind<"require-location"> = {
  guide: "{paths, allowed}",
  edits: { ...SCOPE_EDITS, allowed: mayLose },
  compile({ paths, allowed }) {
    const isInPlace = pathMatcher(allowed);
    const misplaced = {
      detail: `this file belongs in ${listed(allowed)}`,
      next: `Put the file at a path that matches ${listed(allowed)}.`,
      subjects: ["path"],
    };
    return {
      ...inPaths(paths),
      patterns: [
        // A misplaced file is not followed, so that to rename it is a fix.
        { ...filePatterns(["paths"], paths), selector: fileSelector(isInPlace) },
        exemptFiles(["allowed"], allowed),
      ],
      needs: "path",
      demand: `files that match ${listed(paths)} must be in ${listed(allowed)}`,
      evaluate: (path) => (isInPlace(path) ? [] : [misplaced]),
    };
  },
};
