import { decodeText, type Facts, type ImportFact } from "@lehre/schema";
import { loadParser } from "./grammar.ts";
import { spansIn } from "./lines.ts";

export interface AnswerStore {
  get(key: string): unknown;
  set(key: string, answer: unknown): void;
}

export function scriptReader(
  _options: { store?: AnswerStore } = {},
): (content: Uint8Array, path: string) => Promise<Facts> {
  return async (content, path) => {
    const text = scriptLines(content).join("\n");
    const tree = (await loadParser(/\.[cm]?ts$/.test(path) ? "typescript" : "tsx")).parse(text);
    const spanOf = spansIn(text);
    const imports: ImportFact[] = [];
    for (const node of tree?.rootNode.descendantsOfType(["import_statement", "export_statement", "call_expression"]) ??
      []) {
      const isCall = /^(import|require)$/.test(node?.childForFieldName("function")?.text ?? "");
      const source = isCall ? node?.childForFieldName("arguments")?.firstNamedChild : node?.childForFieldName("source");
      if (!node || source?.type !== "string") continue;
      const span = spanOf(node.startIndex, node.endIndex);
      imports.push({ span, names: [{ module: source.text.slice(1, -1) }], typeOnly: node.child(1)?.type === "type" });
    }
    tree?.delete();
    return { status: "read", imports, constructs: [], suppressions: [] };
  };
}

export function scriptLines(content: Uint8Array): string[] {
  return decodeText(content).split(/\r\n?|\n/);
}
