// lehre's lines in a hook that is a shell script. Hooks are read and written as Latin-1, which keeps every byte as it is.
import { MAX_SOURCE_BYTES, RULESET_PATH } from "@lehre/schema";
import { bytesOf, exists, readFile } from "../files/read.ts";
import { pathPrefixOf } from "../project/location.ts";

const END = "# end of lehre\n";

const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
const beginOf = (root: string): string => `# lehre for ${JSON.stringify(`./${pathPrefixOf(root)}`)}\n`;

export function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function shellText(words: readonly string[]): string {
  return words.map((word) => (/^[\w./-]+$/.test(word) ? word : quoted(word))).join(" ");
}

export function scriptAt(file: string): string | undefined {
  return exists(file) ? Buffer.from(bytesOf(readFile(file, MAX_SOURCE_BYTES)) ?? "\0").toString("latin1") : undefined;
}

export function blockFor(root: string, fallback: string | undefined): string {
  const folder = `./${pathPrefixOf(root)}`;
  const ruleset = folder + RULESET_PATH;
  const lines = [
    `if [ -e ${quoted(ruleset)} ] || git cat-file -e ${quoted(`HEAD:${ruleset}`)} 2>/dev/null; then (`,
    `  PATH="$PWD"/${quoted(folder)}node_modules/.bin:"$PWD/node_modules/.bin:$PATH"`,
    ...(fallback ? [`  command -v lehre >/dev/null || lehre() { node ${quoted(fallback)} "$@"; }`] : []),
    `  lehre gauge --staged --root ${quoted(folder)}`,
    ") || exit; fi",
  ];
  return asBytes(`${beginOf(root)}${lines.join("\n")}\n${END}`);
}

/** This project's lines, whichever release wrote them. */
export function blockIn(root: string, script: string | undefined = ""): string | undefined {
  const start = script.indexOf(asBytes(beginOf(root)));
  const end = script.indexOf(END, start);
  return start < 0 || end < 0 ? undefined : script.slice(start, end + END.length);
}

export function endsBeforeBlock(root: string, script: string): boolean {
  return /^(?:exit\b|exec [^\d<>])/m.test(script.slice(0, script.indexOf(blockIn(root, script) ?? "")));
}

export function withoutBlock(root: string, script: string): string {
  return script.replace(blockIn(root, script) ?? "", "");
}

export function namesThisMachine(block: string): boolean {
  return block.includes("lehre() { node ");
}
