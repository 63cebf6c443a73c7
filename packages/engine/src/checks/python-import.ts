import { forbiddenModules, isPythonPath, moduleMatcher, moduleReached } from "@lehre/schema";
import { importBan } from "./import-ban.ts";
import type { EvaluatorFor } from "./kind.ts";

export const pythonImport: EvaluatorFor<"python-import"> = (check) => {
  const isAllowed = moduleMatcher(check.allow);
  return importBan(check, {
    reads: isPythonPath,
    forbiddenIn: forbiddenModules(check.forbid, check.allow),
    isAllowed: (target) => moduleReached(target).names.some(isAllowed),
    isByName: check.ignore.length === 0,
  });
};
