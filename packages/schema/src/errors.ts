import type { Problem } from "./document/problem.ts";

type Code = "usage" | "no-project" | "invalid-ruleset" | "invalid-file" | "not-found" | "refused" | "git" | "io";

/** A wrong call or an unusable file. Its message is meant for people, and the command exits 2 on it. */
export class LehreError extends Error {
  override readonly name: string = "LehreError";
  /** For a program to branch on: unlike the message, it stays the same between releases. */
  readonly code: Code;
  /** The faults of a file that does not load, each with its place. */
  readonly problems: readonly (Problem & { readonly file: string })[];

  constructor(code: Code, message: string, file = "", problems: readonly Problem[] = []) {
    const lines = problems.map(
      (p) => `${file}:${p.line}:${p.column} ${p.field === "" ? "" : `${p.field}: `}${p.message}`,
    );
    super([message, ...lines].join("\n"));
    this.code = code;
    this.problems = problems.map((problem) => ({ file, ...problem }));
  }
}

/** Types do not stop a caller in plain JavaScript, and a mistyped choice must not pass for another. */
export function oneOf<Choice>(choices: readonly Choice[], value: Choice, name: string): Choice {
  if (choices.includes(value)) return value;
  throw new LehreError("usage", `${name} must be one of ${choices.join(", ")}, not ${JSON.stringify(value)}`);
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Node words a system error as `EACCES: permission denied, open '/path'`. The middle is what people need. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message;
}
