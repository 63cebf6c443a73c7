import { join, posix } from "node:path";
import type { ImportLinterConfig } from "@lehre/migrate";
import { BrokenManifest, parseIni } from "@lehre/python-wasm/modules";
import { decodeText, isRecord, LehreError, MAX_SOURCE_BYTES, requireText } from "@lehre/schema";
import { parse, TomlError } from "smol-toml";
import { readFile } from "../files/read.ts";

/** In the order in which import-linter itself looks. */
const FILES = ["setup.cfg", ".importlinter", "pyproject.toml"];

/** Looks in a folder of the project first, and then at its root. */
export function readImportLinterConfig(root: string, folder: string): ImportLinterConfig {
  for (const source of [...FILES.map((name) => posix.join(folder, name)), ...FILES]) {
    const content = readFile(join(root, source), MAX_SOURCE_BYTES);
    if (content && !(content instanceof Uint8Array))
      throw new LehreError("io", `cannot read ${source}: ${content.unreadable}`);
    if (!content || !decodeText(content).includes("importlinter")) continue;
    const config = (source.endsWith(".toml") ? fromToml : fromIni)(source, requireText(content, source));
    if (config) return config;
  }
  throw new LehreError(
    "not-found",
    `there is no import-linter configuration in ${root}; lehre looked in ${FILES.join(", ")}`,
  );
}

function broken(source: string, line: number, column: number, message: string): LehreError {
  return new LehreError("invalid-file", "import-linter's configuration cannot be read", source, [
    { line, column, field: "", message },
  ]);
}

function fromToml(source: string, text: string): ImportLinterConfig | undefined {
  try {
    const { tool } = parse(text);
    const session: unknown = isRecord(tool) ? tool.importlinter : undefined;
    return isRecord(session)
      ? { source, session, contracts: Array.isArray(session.contracts) ? session.contracts.filter(isRecord) : [] }
      : undefined;
  } catch (error) {
    throw error instanceof TomlError
      ? broken(source, error.line, error.column, error.message.split("\n")[0] ?? "")
      : error;
  }
}

function sectionsOf(source: string, text: string): ReturnType<typeof parseIni> {
  try {
    return parseIni(text);
  } catch (error) {
    throw error instanceof BrokenManifest ? broken(source, error.span.line, error.span.column, error.message) : error;
  }
}

function fromIni(source: string, text: string): ImportLinterConfig | undefined {
  const sections = sectionsOf(source, text);
  const session = sections.get("importlinter");
  return (
    session && {
      source,
      session,
      contracts: [...sections].filter(([name]) => name.startsWith("importlinter:")).map(([, values]) => values),
    }
  );
}
