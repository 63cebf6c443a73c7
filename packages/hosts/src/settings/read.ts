import { decodeStrictly, isRecord } from "@lehre/schema";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { COMMAND_HOSTS } from "../table.ts";

/** Undefined when there is no such file. */
export type FileContent = Uint8Array | { readonly unreadable: string } | undefined;

export type Values = Readonly<Record<string, unknown>>;

/** One of a host's settings files. */
export interface Settings {
  readonly text: string;
  readonly values: Values;
  /** Free of comments and trailing commas, which most hosts cannot read. */
  readonly isStrict: boolean;
}

interface BrokenSettings {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** A hook of a settings file that runs lehre. */
export interface Entry {
  readonly event: string;
  readonly matcher: string;
  readonly command: string;
  readonly handler: Values;
  /** Which group of its event it is in, and which handler of that group. */
  readonly position: readonly [number, number];
  /** Where it is. A handler that is alone in its group stands for the group. */
  readonly path: readonly (string | number)[];
}

/** A missing or empty file has no settings. */
export function readSettings(path: string, content: FileContent | string): Settings | BrokenSettings {
  if (typeof content === "object" && !(content instanceof Uint8Array))
    return { line: 1, column: 1, message: `cannot be read: ${content.unreadable}` };
  const text = decodeStrictly(content ?? "");
  if (typeof text !== "string") return text;
  if (path.endsWith(".toml")) return tomlSettings(text);
  const errors: ParseError[] = [];
  const values: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [error] = errors;
  if (error) {
    const lines = text.slice(0, error.offset).split("\n");
    const cause = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message: `it is not JSON: ${cause}` };
  }
  if (!isRecord(values)) return { line: 1, column: 1, message: "it is not a JSON object" };
  parse(text, errors, { disallowComments: true, allowEmptyContent: true });
  return { text, values, isStrict: errors.length === 0 };
}

function tomlSettings(text: string): Settings | BrokenSettings {
  try {
    return { text, values: parseToml(text), isStrict: true };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { line: error.line, column: error.column, message: "it is not TOML" };
  }
}

const RUNS_LEHRE =
  /\.lehre[\\/]hook\.cjs|(?:\blehre(?:\.\w+)?|@lehre\/cli\S*)["']?\s+(?:-- )?hook(?:\s+--host[ =]\w+)?\s*(?:$|[;&|"'])/;

export function lehreEntries({ hooks }: Values): Entry[] {
  const listOf = (value: unknown): [number, Values][] =>
    Array.isArray(value) ? [...value.entries()].filter(([, each]) => isRecord(each)) : [];
  return Object.entries(isRecord(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap(([at, group]) => {
      const handlers: [number, Values][] = Array.isArray(group.hooks) ? listOf(group.hooks) : [[0, group]];
      return handlers.flatMap(([index, handler]): Entry[] => {
        const command = commandOf(handler);
        const path = ["hooks", event, at, ...(handlers.length > 1 ? ["hooks", index] : [])];
        return RUNS_LEHRE.test(command)
          ? [{ event, matcher: String(group.matcher ?? ""), command, handler, position: [at, index], path }]
          : [];
      });
    }),
  );
}

function commandOf({ command, bash, powershell, args }: Values): string {
  const own = (process.platform === "win32" ? powershell : bash) ?? command ?? "";
  return [
    own,
    ...(Array.isArray(args) ? args.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word)) : []),
  ].join(" ");
}

export function valueAt(values: unknown, keys: readonly string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), values);
}

/** The names of the settings that keep hooks, or lehre's, from running. */
export function switchesOff(values: Values): string[] {
  const at = (name: string): unknown => valueAt(values, name.split("."));
  // Hosts read each other's files, so the switches of all count in any file.
  const named = (kind: "ifTrue" | "ifFalse" | "ifListed"): string[] => [
    ...new Set(COMMAND_HOSTS.flatMap(({ switches }) => switches?.[kind] ?? [])),
  ];
  return [
    ...named("ifTrue").filter((name) => at(name) === true),
    ...named("ifFalse").filter((name) => at(name) === false),
    ...named("ifListed").filter((name) => JSON.stringify(at(name) ?? "").includes("lehre")),
    ...["env.LEHRE_DISABLE_GUARD"].filter((name) => String(at(name)) === "1"),
  ];
}
