// What keeps a pattern of version 3 from loading.
import { captureIn, captureNames, replaceBraces } from "./captures.ts";
import { type Fault, fieldName } from "./document/problem.ts";
import { groupBy } from "./group.ts";
import type { PatternField } from "./pattern-fields.ts";
import { AT_ROOT } from "./patterns.ts";
import { STANDARD_LIBRARY } from "./rule-patterns.ts";
import { closestWord } from "./suggest.ts";

const MAX_CAPTURES = 20;

export function patternFaults(fields: readonly PatternField[]): Fault[] {
  const ownerOf = ({ path }: PatternField): string => fieldName(path.slice(0, 2));
  const binders = groupBy(
    fields.filter(({ role }) => role === "binding"),
    ownerOf,
  );
  return fields.flatMap((field) => {
    const message =
      braceFault(field.pattern) ??
      wordFault(field) ??
      (field.role === "name" ? nameFault(field.pattern) : undefined) ??
      (field.role === "binding" ? repeatFault(field.pattern) : unboundFault(field, binders.get(ownerOf(field)) ?? []));
    return message === undefined ? [] : { path: field.path, message };
  });
}

function braceFault(pattern: string): string | undefined {
  const all: string[] = [];
  replaceBraces(pattern, (braces) => String(all.push(braces)));
  const odd = all.find((braces) => captureIn(braces) === undefined);
  if (odd === undefined) return all.length > MAX_CAPTURES ? `has more than ${MAX_CAPTURES} captures` : undefined;
  const choices = odd.slice(1, -1).split(",");
  const spelt = choices.slice(0, 3).map((choice) => JSON.stringify(pattern.replace(odd, () => choice.trim())));
  if (choices.length > 1)
    return `${odd} is no choice here; write one pattern for each: ${spelt.join(", ")}${choices.length > 3 ? ", …" : ""}`;
  const name = odd.replace(/^\{\W*|\W*$/g, "").replace(/\W+/g, "_");
  const hint = captureIn(`{${name}}`) ? `did you mean {${name}}? A` : "write {name}, or {_} for any name. A";
  return `${odd} is no capture; ${hint} literal brace is [{]`;
}

function wordFault({ pattern, role }: PatternField): string | undefined {
  const [word] = /^<[^>]*>/.exec(pattern) ?? [];
  const isForModules = role === "module" || role === "specifier";
  if (word === undefined || pattern.startsWith(AT_ROOT) || (isForModules && pattern === STANDARD_LIBRARY))
    return undefined;
  if (word === STANDARD_LIBRARY) return isForModules ? `write ${word} alone` : `${word} is only for a ban on imports`;
  return `${word} has no meaning; did you mean ${JSON.stringify(isForModules ? STANDARD_LIBRARY : AT_ROOT)}?`;
}

function nameFault(pattern: string): string | undefined {
  const write = (cause: string, meant: string): string => `${cause}; write ${JSON.stringify(meant)}`;
  const mark = pattern.lastIndexOf("#");
  if (/\(.*\)$/.test(pattern) && mark < pattern.indexOf("("))
    return write(
      'is a call, and a name has no brackets ("as": ["call"] bans only calls)',
      pattern.replace(/\([^#]*$/, ""),
    );
  if (mark <= 0 && /[/:#]|^@.*\//.test(pattern))
    return write("names a module, but none of its exports", `${pattern}#*`);
  if (mark === pattern.length - 1) return write("names no export", `${pattern}*`);
  if (mark < 0 && pattern.startsWith("@"))
    return write("starts with an @, which is no part of the name", pattern.slice(1));
  if (mark < 0 && pattern.startsWith(".")) return write("has no receiver", `*${pattern}`);
  return /\s/.test(pattern.slice(mark + 1)) ? "is not a name, as it has a space" : undefined;
}

/** Any other repeat would need backtracking. */
function repeatFault(pattern: string): string | undefined {
  const names = captureNames(pattern);
  const [name, ...more] = new Set(names.filter((each, at) => names.indexOf(each) < at));
  if (name === undefined || (more.length === 0 && `/${pattern}/`.includes(`/{${name}}/`))) return undefined;
  return `{${more[0] ?? name}} comes twice; only one name may, and it must be a whole folder's name once`;
}

function unboundFault({ pattern }: PatternField, binders: readonly PatternField[]): string | undefined {
  for (const name of captureNames(pattern)) {
    const lacking = binders.find((binder) => !captureNames(binder.pattern).includes(name));
    if (binders.length > 0 && !lacking) continue;
    const known = new Set(binders.flatMap((binder) => captureNames(binder.pattern)));
    if (lacking && known.has(name))
      return `{${name}} has no text for the files of ${JSON.stringify(lacking.pattern)}; give those a rule of their own`;
    const meant = closestWord(name, known) ?? (known.size === 1 ? [...known][0] : undefined);
    const hint = meant ? `did you mean {${meant}}?` : "write {_} for any name, or [{] for a literal brace";
    return `nothing binds {${name}}, as only a check's "paths" or "each" can; ${hint}`;
  }
  return undefined;
}
