// Patterns for names: `os.environ`, `console.log`, `react-redux#useSelector` and `*.request.user`.
import {
  type Bindings,
  compileCaptures,
  type Language,
  labelOf,
  type Matcher,
  replaceBraces,
  specifierMatcher,
} from "@lehre/schema";
import type { Meant, Name } from "./name.ts";

/** The start of a chain that a pattern matches. */
export interface NameMatch {
  readonly label: string;
  /** The same however it was imported. The module is a word of its own, so that it follows a rename. */
  readonly subject: string;
}

export type NameMatcher = (meant: Meant, language: Language) => NameMatch | undefined;

/** The module's pattern, if there is one, and the rest. A specifier or a private member may itself start with `#`. */
export function partsOfName(pattern: string): [module: string | undefined, chain: string] {
  const mark = pattern.search(/(?<=[^.])#(?!.*[^.]#)/s);
  return mark > 0 ? [pattern.slice(0, mark), pattern.slice(mark + 1)] : [undefined, pattern];
}

export function nameMatcher(patterns: readonly string[], bindings?: Bindings): NameMatcher {
  const matchers = patterns.map((pattern) => {
    const [module, chain] = partsOfName(pattern);
    if (module !== undefined) return exportMatcher(module, chain, bindings);
    return pattern.startsWith("*.") ? memberMatcher(pattern, bindings) : dottedMatcher(pattern, bindings);
  });
  return (meant, language) => {
    for (const matches of matchers) {
      const match = matches(meant, language);
      if (match) return match;
    }
    return undefined;
  };
}

/** The shortest start of the parts that matches, with at least `least` of them. */
function startOf(parts: readonly string[], matches: Matcher, least = 1, before = ""): string[] | undefined {
  let text = before;
  for (const [at, part] of parts.entries()) {
    text += at === 0 ? part : `.${part}`;
    if (at + 1 >= least && matches(text)) return parts.slice(0, at + 1);
  }
  return undefined;
}

/** `a.b.*` covers `a.b` itself. */
function chainMatcher(pattern: string, bindings: Bindings | undefined): Matcher {
  return compileCaptures(pattern.replace(/(?<=[^*])\.\*$/, ""), ".", bindings);
}

function firstOf(names: readonly Name[], match: (name: Name) => NameMatch | undefined): NameMatch | undefined {
  // The last is the nearest to the definition, and so stays the same when a barrel is put in between.
  return names.reduceRight<NameMatch | undefined>((found, name) => found ?? match(name), undefined);
}

function exportMatcher(modulePattern: string, pattern: string, bindings: Bindings | undefined): NameMatcher {
  const [isModule, matches] = [
    specifierMatcher([modulePattern], { version: 3, bindings }),
    chainMatcher(pattern, bindings),
  ];
  return ({ meaning }, { hasRoots }) =>
    firstOf(hasRoots ? [] : meaning.names, ({ module, chain }) => {
      const start = module && (chain.length > 0 ? startOf(chain, matches) : matches("") ? [] : undefined);
      if (!start || !isModule({ ...module, names: [module.id, ...module.names, ...(module.throughPackage ?? [])] }))
        return undefined;
      const place = (module.found === "file" && module.paths[0]) || module.id;
      return {
        label: [place, start.join(".")].filter(Boolean).join("#"),
        subject: `${module.id} ${start.join(".")}`.trim(),
      };
    });
}

function dottedMatcher(pattern: string, bindings: Bindings | undefined): NameMatcher {
  const matches = chainMatcher(pattern, bindings);
  const [object = "", ...rest] = pattern.split(".");
  const matchesGlobal = chainMatcher(rest.join("."), bindings);
  return ({ meaning }, { hasRoots, globalObjects }) =>
    firstOf(meaning.names, ({ module, chain, isGuess }) => {
      if (
        isGuess &&
        !pattern
          .split(".")
          .slice(1)
          .includes(chain[0] ?? "")
      )
        return undefined;
      if (!module) {
        const isThroughObject = rest.length > 0 && rest[0] !== "*" && globalObjects?.includes(object);
        const start = startOf(chain, isThroughObject ? matchesGlobal : matches)?.join(".");
        return start === undefined ? undefined : { label: start, subject: start };
      }
      for (const name of hasRoots ? module.names : []) {
        const own = name.split(".");
        const start = startOf([...own, ...chain], matches);
        if (!start) continue;
        // To name only the module would hide which of its members it is.
        const members = start.length > own.length ? start.slice(own.length) : chain.slice(0, 1);
        const whole = [module.id, ...members].join(".");
        const subject = module.paths.length > 0 ? `${module.id} ${members.join(".")}`.trim() : whole;
        return {
          label: [module.names.includes(labelOf(module)) && module.label ? module.label : name, ...members].join("."),
          subject,
        };
      }
      return undefined;
    });
}

/** A pattern for any receiver. The folders and packages that a name happens to be defined in are no part of its chain. */
function memberMatcher(pattern: string, bindings: Bindings | undefined): NameMatcher {
  const matches = chainMatcher(pattern, bindings);
  return ({ reference: { name, members, origins }, meaning }, { hasRoots }) => {
    const written = [name, ...members];
    const isMatch =
      startOf(written, matches, origins.length > 0 ? 2 : 1, ".") ??
      meaning.names.find(({ module, chain, isGuess }) =>
        module && !isGuess && hasRoots ? startOf(chain, matches, 1, `${module.id}.`) : startOf(chain, matches, 2, "."),
      );
    if (!isMatch) return undefined;
    const label = (startOf(written, matches, 1, ".") ?? written).join(".");
    return { label, subject: pattern };
  };
}

/** A word that every name which the pattern matches has, or else an empty one. */
export function wordOf(pattern: string): string {
  const [module, chain] = partsOfName(pattern);
  const plain = replaceBraces(chain, () => "*").replace(/\[.*\]/s, "*");
  const last = (module === undefined ? plain.replace(/\.\*$/, "") : plain).split(".").at(-1) ?? "";
  return last.split(/[^\w$]/).reduce((longest, run) => (run.length > longest.length ? run : longest), "");
}
