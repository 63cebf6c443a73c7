import type { Language, Reference, ResolvedModule } from "@lehre/schema";

/** One way to call a thing: a module and the members that lead from it, or a global and its members. */
export interface Name {
  readonly module?: ResolvedModule;
  readonly chain: readonly string[];
  /** A library's `import *` may have brought it, or it may be a built-in. Only a pattern that spells it out says which. */
  readonly isGuess?: boolean;
}

/** What a reference stands for. */
export interface Meaning {
  /** Each name on the way through re-exports, nearest first. Empty for a local. */
  readonly names: readonly Name[];
  /** Where it is defined in the project. */
  readonly homes: readonly { readonly path: string; readonly chain: readonly string[] }[];
  /** Modules on the way that may lead further, with the reason why that is unknown. */
  readonly unknown: readonly ResolvedModule[];
}

export interface Meant {
  readonly reference: Reference;
  readonly meaning: Meaning;
}

/** Without `window.` and the like before it. */
export function asGlobal(
  { module, chain }: Name,
  { globalObjects = [], globalModules = {} }: Language,
): Name | undefined {
  const global = module?.standard && globalModules[module.id];
  if (global) return { chain: [global, ...chain] };
  const whole = module ? (module.standard ? [module.id, ...chain] : []) : chain;
  const start = whole.findIndex((part) => !globalObjects.includes(part));
  return start > 0 ? { chain: whole.slice(start) } : undefined;
}
