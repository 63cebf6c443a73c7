// Compares lehre's uses of names, and the findings of forbid-use, with the TypeScript compiler's symbols. Build first.
// Usage: node scripts/typescript/compare-uses.mjs FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { evaluate, memoryTree, parseRuleset } from "../../packages/engine/dist/index.js";
import { javascript } from "../../packages/javascript/dist/index.js";
import { compilerUses } from "./uses.mjs";

if (process.argv.length !== 3) {
  console.error("Usage: node scripts/typescript/compare-uses.mjs FOLDER");
  process.exit(2);
}
const folder = resolve(process.argv[2]);
const GLOBALS = [
  "console.log",
  "process.env",
  "setTimeout",
  "fetch",
  "Error",
  "Promise.all",
  "Date.now",
  "Record",
  "document",
  "Request",
];
/** How many exports are banned of each sort: those that some file takes through a barrel, and the others. */
const SAMPLE = 15;

function* filesIn(directory) {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    const path = join(directory, entry.name);
    if (entry.isDirectory() && entry.name !== "node_modules" && !entry.name.startsWith(".")) yield* filesIn(path);
    else if (entry.isFile() && /\.(?:[cm]?[jt]s|[jt]sx|json)$/.test(path)) yield path;
  }
}

const texts = Object.fromEntries(
  [...filesIn(folder)].map((path) => [relative(folder, path), javascript.decode(readFileSync(path))]),
);
const { options } = ts.parseJsonConfigFileContent(
  ts.parseConfigFileTextToJson("", texts["tsconfig.json"] ?? "{}").config,
  ts.sys,
  folder,
);
Object.assign(options, {
  allowJs: true,
  jsx: ts.JsxEmit.Preserve,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
});
const host = ts.createCompilerHost(options);
host.readFile = (path) => texts[relative(folder, path)] ?? ts.sys.readFile(path);
const paths = Object.keys(texts).filter((path) => !path.endsWith(".json"));
const program = ts.createProgram(
  paths.map((path) => join(folder, path)),
  options,
  host,
);
const checker = program.getTypeChecker();

function report(path, found, expected) {
  const left = new Map();
  for (const each of expected) left.set(each, (left.get(each) ?? 0) + 1);
  for (const each of found) left.set(each, (left.get(each) ?? 0) - 1);
  const differing = [...left].filter(([, count]) => count !== 0);
  for (const [each, count] of differing) console.log(`${path}: ${count > 0 ? "missed" : "invented"} ${each}`);
  return differing.length;
}

function spell({ span, name, members, origins: [origin], roles }) {
  if (!origin && ["", "this", "super"].includes(name)) return [];
  if (name === "import" || name === "new") return [];
  const start = origin?.kind === "import" ? ["import", origin.module, ...origin.path] : [origin?.kind ?? "local", name];
  return `${span.line}:${span.column} ${[...start, ...members].join(" ")} (${roles})`;
}

/** `FILE#NAME` for what is declared at the top of a file in the folder, behind any aliases. */
function homeOf(symbol) {
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const declaration = target?.declarations?.[0];
  if (!declaration?.name || !ts.isIdentifier(declaration.name) || ts.isSourceFile(declaration)) return undefined;
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  const path = ts.isSourceFile(statement.parent) ? relative(folder, statement.parent.fileName) : "";
  return path in texts && /^[\w./-]+\/[\w.-]+$/.test(path) && ts.isExternalModule(statement.parent)
    ? `${path}#${declaration.name.text}`
    : undefined;
}

const total = { files: 0, rejected: 0, uses: 0, differing: 0 };
/** For each name that could be banned, the lines that use it. */
const places = new Map(GLOBALS.map((name) => [name, []]));
const [behindBarrel, direct] = [new Set(), new Set()];
const compared = [];
for (const path of paths) {
  const file = program.getSourceFile(join(folder, path));
  if (!file || program.getSyntacticDiagnostics(file).length > 0) {
    total.rejected++;
    continue;
  }
  compared.push(path);
  const uses = compilerUses(file, checker);
  const facts = await javascript.read({ path, content: Buffer.from(texts[path]) }, new Set(["uses"]));
  const expected = uses.map(({ line, column, chain, roles }) => `${line}:${column} ${chain.join(" ")} (${roles})`);
  total.files++;
  total.uses += uses.length;
  total.differing += report(path, facts.uses?.flatMap(spell) ?? [], expected);

  for (const {
    line,
    chain: [kind, ...chain],
    symbols,
  } of uses) {
    if (kind === "local") continue;
    const global = `${chain.join(".").replace(/^(?:(?:globalThis|window|self|global)\.)+/, "")}.`;
    const names = kind === "global" ? GLOBALS.filter((name) => global.startsWith(`${name}.`)) : symbols().map(homeOf);
    // Past the first, a member is the value of a property, which lehre does not track.
    const name = names.find(Boolean);
    if (!name) continue;
    if (!places.get(name)?.push(`${path}:${line}`)) places.set(name, [`${path}:${line}`]);
    if (kind !== "import") continue;
    const imported = ts.resolveModuleName(chain[0], file.fileName, options, host).resolvedModule?.resolvedFileName;
    (imported && name.startsWith(`${relative(folder, imported)}#`) ? direct : behindBarrel).add(name);
  }
}
console.log(
  `${total.files} files (${total.rejected} more rejected by the compiler), ${total.uses} uses, ${total.differing} differ`,
);

const sample = (names) => [...names].sort().filter((_, at) => at % Math.ceil(names.size / SAMPLE) === 0);
const patterns = [...new Set([...GLOBALS, ...sample(behindBarrel), ...sample(direct)])];
const rules = patterns.map((pattern, at) => ({
  id: `rule-${at}`,
  severity: "blocking",
  rationale: pattern,
  check: { kind: "forbid-use", paths: ["*"], forbid: [pattern] },
}));
const ruleset = parseRuleset({ version: 3, provenance: "lehre", mode: "brownfield", rules });
const { violations: findings } = await evaluate(ruleset, memoryTree(texts, [javascript]));
const isCompared = new Set(compared);
let [expected, differing] = [0, 0];
for (const { id, rationale: pattern } of rules) {
  const found = findings.filter(({ rule_id, path }) => rule_id === id && isCompared.has(path));
  expected += places.get(pattern).length;
  differing += report(
    pattern,
    found.map(({ path, line }) => `${path}:${line}`),
    places.get(pattern),
  );
}
console.log(
  `${patterns.length} patterns (${sample(behindBarrel).length} behind barrels), ${expected} findings, ${differing} differ`,
);
process.exit(total.files > 0 && total.differing + differing === 0 ? 0 : 1);
