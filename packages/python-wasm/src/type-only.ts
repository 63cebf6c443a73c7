import type { Statement } from "./lexical/statement.ts";
import type { SplitFile } from "./split-file.ts";
import { flagAssignedBy, isFlag, requiresFlag } from "./syntax/type-checking.ts";

// Keeps the work linear. An import under any further name counts as an ordinary one, which is the safe side.
const MAX_NAMES = 32;

/** Returns a function that tells whether a statement is on the `if` side of `TYPE_CHECKING`. */
export function typeOnlyIn(file: SplitFile, aliases: ReadonlyMap<string, string>): (statement: Statement) => boolean {
  const answers = new Map<Statement, boolean>();
  let flags: ReadonlySet<string> | undefined;

  function isGuard(header: Statement): boolean {
    if (header.keyword !== "if" && header.keyword !== "elif") return false;
    flags ??= namesOfFlag(file, aliases);
    const names = flags;
    return file.mayMention(header, names) && file.parse(header, (parsed) => requiresFlag(parsed, names));
  }

  return ({ parent }) => {
    if (!parent) return false;
    const unanswered: Statement[] = [];
    let header: Statement | undefined = parent;
    for (; header && !answers.has(header); header = header.parent) unanswered.push(header);
    let guarded = header !== undefined && answers.get(header) === true;
    for (const each of unanswered.reverse()) {
      guarded ||= isGuard(each);
      answers.set(each, guarded);
    }
    return guarded;
  };
}

function namesOfFlag(file: SplitFile, aliases: ReadonlyMap<string, string>): Set<string> {
  const flags = new Set(["TYPE_CHECKING"]);
  if (!file.text.includes("TYPE_CHECKING")) return flags;
  for (const [alias, original] of aliases) if (isFlag(original, flags) && flags.size < MAX_NAMES) flags.add(alias);
  for (const statement of file.statements) {
    if (statement.keyword !== "" || !file.mayMention(statement, flags)) continue;
    const alias = file.parse(statement, (parsed) => flagAssignedBy(parsed, flags));
    if (alias !== undefined && flags.size < MAX_NAMES) flags.add(alias);
  }
  return flags;
}
