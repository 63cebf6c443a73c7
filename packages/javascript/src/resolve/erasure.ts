import type { ImportFact } from "@lehre/schema";
import { stringsIn } from "./config.ts";
import type { TsConfig } from "./tsconfig.ts";

/** The import with `typeOnly` saying whether the compiler, set up this way, erases it. */
export function withErasure(fact: ImportFact, { options, missing, faults }: TsConfig): ImportFact {
  if (fact.keptBy?.length === 0) return { ...fact, typeOnly: true };
  // A preset that is not there may keep every import. Then only what an import says of itself is known.
  const isUnknown = missing.length + faults.size > 0 && options.verbatimModuleSyntax === undefined;
  if (!fact.keptBy || isUnknown) return fact;
  const isAutomatic = /^react-jsx/i.test(`${options.jsx}`) || options.jsxImportSource != null;
  const factories = stringsIn([options.jsxFactory ?? options.reactNamespace ?? "React", options.jsxFragmentFactory]);
  const keepsStatements =
    options.verbatimModuleSyntax || /^(?:preserve|error)$/i.test(`${options.importsNotUsedAsValues}`);
  const kept = [
    keepsStatements && "statements",
    options.preserveValueImports && "names",
    options.emitDecoratorMetadata && "decorator-metadata",
    ...(isAutomatic ? [] : factories.map((name) => `jsx ${name.split(".")[0]}`)),
  ];
  return { ...fact, typeOnly: !fact.keptBy.some((keeper) => kept.includes(keeper)) };
}
