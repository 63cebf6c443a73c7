import { readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

export async function parserFor(runtime: URL, grammar: URL): Promise<Parser> {
  await Parser.init({ wasmBinary: readFileSync(runtime) });
  return new Parser().setLanguage(await Language.load(readFileSync(grammar)));
}
