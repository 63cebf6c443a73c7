import { forbiddenModules, isPythonPath, literalPrefix, moduleMatcher, moduleReached } from "@lehre/schema";
import { importBan } from "./import-ban.ts";
import type { EvaluatorFor } from "./kind.ts";

export const pythonImport: EvaluatorFor<"python-import"> = (check) => {
  const isAllowed = moduleMatcher(check.allow);
  const literals = check.forbid.map((pattern) => (pattern.includes("[") ? [] : pattern.split(/[.*?]/)));
  return importBan(check, {
    forbiddenStarts: check.forbid.map((pattern) => literalPrefix(pattern.replace(/\.\*$/, ""))),
    mayBreakWith: (words) => literals.some((parts) => parts.every((part) => words.includes(part))),
    reads: isPythonPath,
    forbiddenIn: forbiddenModules(check.forbid, check.allow),
    isAllowed: (target) => moduleReached(target).names.some(isAllowed),
    isByName: check.ignore.length === 0,
  });
};
