// Compares the imports that lehre finds in components with those that the frameworks' own compilers find. Build first.
// Usage: node scripts/typescript/compare-components.mjs PREFIX FOLDER...
// PREFIX is a folder after `npm install @vue/compiler-sfc svelte @astrojs/compiler`.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { javascript } from "../../packages/javascript/dist/index.js";
import { keptByCompiler } from "./erased.mjs";
import { compilerImports } from "./imports.mjs";

const [prefix, ...folders] = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Usage: node scripts/typescript/compare-components.mjs PREFIX FOLDER...");
  process.exit(2);
}
const require = createRequire(resolve(prefix, "package.json"));
const [vue, svelte, astro] = ["@vue/compiler-sfc", "svelte/compiler", "@astrojs/compiler"].map((name) => require(name));

/** The imports of one range of a file, with their places in the file. */
function importsAt(text, start, end, lang = "ts") {
  const blanked = text.slice(0, start).replace(/[^\n]/g, " ") + text.slice(start, end);
  return compilerImports(`a.${lang}`, blanked).imports;
}

const specifierIn = (fact) => fact.split(" ").slice(2).join(" ");
const specifiersIn = (code) => compilerImports("a.ts", code).imports.map(specifierIn);

function* nodesIn(tree) {
  const all = new Set([tree]);
  for (const node of all) {
    yield node;
    for (const value of Object.values(node)) if (typeof value === "object" && value !== null) all.add(value);
  }
}

// Each gives the imports that it has a place for, the specifiers of the others, and, where the framework erases
// imports by their use, the specifiers that are left. It throws if the compiler rejects the file.
const COMPILERS = {
  ".vue"(text) {
    const { descriptor, errors } = vue.parse(text);
    if (errors.length > 0) throw errors[0];
    const scripts = [descriptor.script, descriptor.scriptSetup].filter(Boolean);
    const nodes = [...nodesIn(descriptor.template?.ast ?? {})];
    const expressions = nodes.flatMap(({ type, exp, content }) => (type === 5 ? content : type === 7 && exp) || []);
    const placed = [
      ...scripts.flatMap(({ loc, lang }) => importsAt(text, loc.start.offset, loc.end.offset, lang ?? "jsx")),
      ...expressions.flatMap(({ loc }) => importsAt(text, loc.start.offset, loc.end.offset)),
    ];
    return { placed, named: scripts.flatMap(({ src }) => src ?? []), kept: keptByVue(descriptor) };
  },
  ".svelte"(text) {
    const { instance, module, fragment } = svelte.parse(text, { modern: true });
    const scripts = [instance, module].filter(Boolean).map(({ content }) => content);
    const calls = [...nodesIn(fragment)].filter(
      ({ type, callee }) => type === "ImportExpression" || callee?.name === "require",
    );
    const sources = [instance, module].flatMap((each) => each?.attributes.filter(({ name }) => name === "src") ?? []);
    return {
      placed: [...scripts, ...calls].flatMap(({ start, end }) => importsAt(text, start, end)),
      named: sources.map(({ value }) => value[0].data),
    };
  },
  // Its places are not exact, so only the specifiers in its output are compared.
  async ".astro"(text) {
    const { code, scripts, diagnostics } = await astro.transform(text, {
      internalURL: "astro:own",
      resolvePath: async (s) => s,
    });
    const error = diagnostics.find(({ severity }) => severity === 1);
    if (error) throw new Error(error.text);
    const isOwn = (specifier) => /^astro:own$|\?astro&|\/viewtransitions\.css$/.test(specifier);
    const inScripts = scripts.flatMap(({ src, code }) => src || specifiersIn(code));
    return {
      placed: [],
      named: [...specifiersIn(code).filter((each) => !isOwn(each)), ...inScripts],
      // Astro compiles front matter without `verbatimModuleSyntax`. An island is loaded by its path, not its import.
      kept: text.includes("client:only") || scripts.length > 0 ? undefined : keptByCompiler("a.ts", code, {}),
    };
  },
};

function keptByVue(descriptor) {
  if (descriptor.scriptSetup?.lang !== "ts") return undefined;
  try {
    return keptByCompiler("a.ts", vue.compileScript(descriptor, { id: "a" }).content, {});
  } catch {
    // It would have to read the types of the props from other files.
    return undefined;
  }
}

function differences(facts, { placed, named, kept }) {
  if (facts.status !== "read") return [`not evaluated: line ${facts.span?.line}: ${facts.reason}`];
  const missed = [...placed, ...named];
  const found = [];
  for (const { span, names, typeOnly, keptBy } of facts.imports) {
    const { module } = names[0];
    const fact = `${span.line}:${span.column}-${span.endLine}:${span.endColumn} ${typeOnly ? "type" : "value"} ${module}`;
    const at = missed.includes(fact) ? missed.indexOf(fact) : missed.indexOf(module);
    if (at < 0) found.push(`invented ${fact}`);
    else missed.splice(at, 1);
    const stays = facts.imports.some((each) => each.names[0].module === module && !each.typeOnly && !each.keptBy);
    if (keptBy && !stays && kept?.has(module)) found.push(`erased, but the compiler keeps ${fact}`);
  }
  return [...found, ...missed.map((fact) => `missed ${fact}`)];
}

const totals = {};
for (const entry of folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))) {
  const [path, kind] = [join(entry.parentPath, entry.name), extname(entry.name)];
  if (!entry.isFile() || !COMPILERS[kind]) continue;
  totals[kind] ??= { files: 0, rejected: 0, imports: 0, differing: 0 };
  const [total, content] = [totals[kind], readFileSync(path)];
  total.files++;
  let expected;
  try {
    expected = await COMPILERS[kind](javascript.decode(content));
  } catch (error) {
    total.rejected++;
    console.log(`${path}: the compiler rejects it: ${error.message.split("\n")[0]}`);
    continue;
  }
  const found = differences(await javascript.read({ path, content }, new Set(["imports", "erasure"])), expected);
  for (const difference of found.slice(0, 5)) console.log(`${path}: ${difference}`);
  total.imports += expected.placed.length + expected.named.length;
  if (found.length > 0) total.differing++;
}
console.table(totals);
process.exit(Object.keys(totals).length > 0 && Object.values(totals).every(({ differing }) => !differing) ? 0 : 1);
