import type { Keeper } from "@lehre/schema";
import type { Node } from "oxc-parser";
import type { Component, ParsedScript } from "../components/component.ts";
import { walk } from "./syntax.ts";
import { type Uses, usesIn } from "./uses.ts";

/** The imports that TypeScript erases, by their starts, each with what would keep it. */
type Erased = Map<number, readonly Keeper[]>;

const COMMENTS = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const PRAGMA = /@(jsx|jsxFrag|jsxRuntime|jsxImportSource)\s+([^\s.*]+)/gi;

/** Returns a function that gives the erased imports of one of the file's scripts. */
export function erasureIn(scripts: readonly ParsedScript[], component: Component): (script: ParsedScript) => Erased {
  const { names: inMarkup, storePrefix } = component;
  const sharing = new Map(
    scripts.filter(({ role }) => role !== "module").map((each) => [each, usesIn(each.syntax.program)]),
  );
  const shared = new Set([...(inMarkup ?? []), ...[...sharing.values()].flatMap(({ values }) => [...values])]);
  const isShared = (name: string): boolean => !inMarkup || shared.has(name) || shared.has(storePrefix + name);

  return (script) => {
    if (script.dialect !== "ts" && script.dialect !== "tsx") return new Map();
    const uses = sharing.get(script) ?? usesIn(script.syntax.program);
    const erased = erasedIn(script, uses, sharing.has(script) ? isShared : (name) => uses.values.has(name));
    if (script.role === "front matter") for (const start of erased.keys()) erased.set(start, []);
    return erased;
  };
}

function erasedIn(script: ParsedScript, uses: Uses, isValue: (name: string) => boolean): Erased {
  const erased: Erased = new Map();
  const factories = uses.hasJsx ? factoriesIn(script) : undefined;

  function eraseUnlessUsed({ start }: Node, names: readonly string[]): void {
    if (names.some((name) => isValue(name) || factories?.includes(name))) return;
    const keptBy: Keeper[] = names.length > 0 ? ["statements", "names"] : ["statements"];
    if (names.some((name) => uses.inMetadata.has(name))) keptBy.push("decorator-metadata");
    erased.set(start, factories ? [...keptBy, ...names.map((name) => `jsx ${name}` as const)] : keptBy);
  }

  for (const node of script.syntax.program.body) {
    if (node.type === "ImportDeclaration" && node.importKind !== "type" && !isBare(node, script)) {
      const unmarked = node.specifiers.filter((each) => !("importKind" in each) || each.importKind !== "type");
      eraseUnlessUsed(
        node,
        unmarked.map(({ local }) => local.name),
      );
    } else if (node.type === "TSImportEqualsDeclaration" && node.importKind !== "type") {
      eraseUnlessUsed(node, [node.id.name]);
    } else if (node.type === "ExportNamedDeclaration" && node.source && node.exportKind !== "type") {
      if (node.specifiers.every(({ exportKind }) => exportKind === "type")) eraseUnlessUsed(node, []);
    } else if (node.type === "TSModuleDeclaration" && node.declare) {
      // Nothing in an ambient module runs.
      walk(node, undefined, ({ start }) => void erased.set(start, []));
    }
  }
  return erased;
}

/** The tree is the same for `import "a"` and `import {} from "a"`. */
function isBare({ start, source, specifiers }: Node & { type: "ImportDeclaration" }, { code }: ParsedScript): boolean {
  return specifiers.length === 0 && !code.slice(start, source.start).replace(COMMENTS, "").includes("{");
}

/** The names that JSX is compiled to by the comments at the top of a script. Undefined if it needs no import. */
function factoriesIn({ syntax: { comments, program } }: ParsedScript): string[] | undefined {
  const pragmas = new Map<string, string>();
  for (const { type, value, end } of comments)
    if (type === "Block" && end <= (program.body[0]?.start ?? 0))
      for (const [, name = "", setting = ""] of value.matchAll(PRAGMA)) pragmas.set(name.toLowerCase(), setting);
  const runtime = pragmas.get("jsxruntime") ?? (pragmas.has("jsximportsource") ? "automatic" : undefined);
  if (runtime === "automatic") return undefined;
  const factory = pragmas.get("jsx") ?? (runtime === "classic" ? "React" : "");
  return [factory, pragmas.get("jsxfrag") ?? ""];
}
