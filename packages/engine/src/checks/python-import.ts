import { forbiddenModules, labelOf, languageNamed, moduleMatcher, moduleReached } from "@lehre/schema";
import { dottedNames } from "../patterns/dotted-names.ts";
import { BAN_EDITS, importBan } from "./import-ban.ts";
import type { Kind } from "./kind.ts";

export const pythonImport: Kind<"python-import"> = {
  guide: "{paths, forbid, allow}, with dotted names",
  edits: BAN_EDITS,
  compile(check, { languages }) {
    const isAllowed = moduleMatcher(check.allow);
    return importBan(check, {
      language: languageNamed(languages, "python"),
      patternList: dottedNames,
      forbiddenIn: forbiddenModules(check.forbid, check.allow),
      nameOf: labelOf,
      isAllowed: (target) => moduleReached(target).names.some(isAllowed),
    });
  },
};
