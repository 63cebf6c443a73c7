import { languageNamed, type ResolvedModule } from "@lehre/schema";
import { nameOf } from "../graph/edges.ts";
import { namesFiles, specifierMatcher, specifiers } from "../patterns/specifiers.ts";
import { BAN_EDITS, importBan } from "./import-ban.ts";
import type { Kind } from "./kind.ts";

export const jsImport: Kind<"js-import"> = {
  guide: "{paths, forbid, allow}, with packages or files",
  edits: BAN_EDITS,
  compile(check, { languages }) {
    const [isForbidden, isAllowed] = [specifierMatcher(check.forbid), specifierMatcher(check.allow)];
    // Allowing a package's name does not allow a way around it, so those names excuse only what they forbid.
    const isForbiddenPackage = ({ throughPackage: names = [] }: ResolvedModule): boolean =>
      isForbidden({ names, paths: [] }) && !isAllowed({ names, paths: [] });
    return importBan(check, {
      language: languageNamed(languages, "javascript"),
      patternList: specifiers,
      forbiddenIn({ targets }) {
        const modules = targets.map(({ module }) => module);
        const forbidden = modules.filter((each) => (isForbidden(each) || isForbiddenPackage(each)) && !isAllowed(each));
        // A declaration and the code behind it have one id.
        return [...new Map(forbidden.map((module) => [module.id, { subject: module.id, module }])).values()];
      },
      namesFiles,
      nameOf,
      isAllowed: ({ module }) => isAllowed(module),
    });
  },
};
