import { dottedMatcher, forbiddenModules, labelOf, languageNamed, moduleReached } from "@lehre/schema";
import { coversModules } from "../patterns/containment.ts";
import { dottedNames } from "../patterns/dotted-names.ts";
import { banEdits, importBan } from "./import-ban.ts";
import type { Kind } from "./kind.ts";

export const pythonImport: Kind<"python-import"> = {
  guide: "{paths, forbid, allow}, with dotted names",
  edits: banEdits(coversModules),
  compile: (check, { languages, version }) =>
    importBan(check, {
      language: languageNamed(languages, "python"),
      version,
      patternList: dottedNames,
      nameOf: labelOf,
      banOf({ forbid, allow }, context) {
        const isAllowed = dottedMatcher(allow, context);
        return {
          forbiddenIn: forbiddenModules(forbid, allow, context),
          isAllowed: (target) => isAllowed(moduleReached(target)),
        };
      },
    }),
};
