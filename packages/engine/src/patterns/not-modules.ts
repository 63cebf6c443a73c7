// A ban on imports sees only statements, so it misses `logging.getLogger()` after `import logging`.
import { isBareName, isWrittenIn, type Language, type UseFact } from "@lehre/schema";
import { resolverOf } from "../graph/resolve.ts";
import type { WarningContext } from "./list.ts";

/** The warning for a pattern that names something in a module. */
export function notAModule(pattern: string, { paths = ["*"] }: Pick<WarningContext, "paths">): string {
  const check = JSON.stringify({ kind: "forbid-use", paths, forbid: [pattern] });
  return `is not a module, so a ban on imports misses most uses of it; this would find them, from version 3: ${check}`;
}

export async function namesMember(pattern: string, language: Language, context: WarningContext): Promise<boolean> {
  const { tree, settings, covers } = context;
  const [, owner, name] = /^(.+)\.([^.]+)$/.exec(pattern) ?? [];
  if (owner === undefined || name === undefined || !isBareName(pattern)) return false;
  const resolver = await resolverOf(tree, settings, language);
  const isModule = resolver.isModule?.(pattern);
  if (isModule) return false;

  const own = resolver.modules().filter(({ names }) => names.includes(owner));
  if (own.length > 0) {
    const facts = await tree.facts(
      own.flatMap(({ paths }) => paths.slice(0, 1)),
      new Set(["imports", "exports"]),
    );
    return [...facts.values()].some(
      (each) => each.status === "read" && each.exports?.names.some((entry) => entry.name === name),
    );
  }
  // Of a library, only its spelling and its use tell: a module is seldom in capitals, and is never called.
  if (isModule === false) return !resolver.modules().some(({ names }) => names.includes(pattern.replace(/\..*/s, "")));
  if (/^[a-z_\d.]*\.\w*[A-Z]/.test(pattern)) return true;
  const files = (await tree.files()).filter((path) => isWrittenIn(language, path) && covers(path));
  const isCall = ({ roles, origins, members }: UseFact): boolean =>
    roles.includes("call") &&
    origins.some(
      (origin) => origin.kind === "import" && [origin.module, ...origin.path, ...members].join(".") === pattern,
    );
  const facts = await tree.facts(files, new Set(["imports", `word ${name}`] as const));
  return [...facts.values()].some((each) => each.status === "read" && each.uses?.some(isCall));
}
