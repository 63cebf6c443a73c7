// Compares lehre's import graph of a repository with what TypeScript resolves. Build first.
// Usage: node scripts/typescript/graph.mjs CLONE [INSTALLED]
// TypeScript reads INSTALLED, a second clone with its packages and generated files, or else CLONE too.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import ts from "typescript";
import { openProject } from "../../packages/node/dist/index.js";
import { compilerImports } from "./imports.mjs";
import { typeScriptResolver } from "./resolution.mjs";

const [clone, installed = clone] = process.argv.slice(2).map((path) => realpathSync(path));
if (!clone) {
  console.error("Usage: node scripts/typescript/graph.mjs CLONE [INSTALLED]");
  process.exit(2);
}

/** The graph, and the lines that a rule on every import reports as not evaluated. */
async function lehreView() {
  const folder = mkdtempSync(join(tmpdir(), "lehre-graph-"));
  const check = { kind: "js-import", paths: ["*"], forbid: ["no-such-package"], indirect: true };
  const grounds = { sourceMode: "scaffolded-default", authority: { source: "This script" }, rationale: "To compare." };
  const rules = [{ id: "every-import", severity: "advisory", ...grounds, check }];
  const ruleset = join(folder, "ruleset.json");
  writeFileSync(ruleset, JSON.stringify({ version: 3, provenance: "lehre", mode: "brownfield", rules }));
  try {
    const project = await openProject(clone, { ruleset });
    const [{ graph }, { unevaluated_files }] = [await project.map(), await project.gauge({ cache: false })];
    return { ...graph, unevaluated: unevaluated_files };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A component with all but its scripts blanked. */
function scriptOf(path, text) {
  if (!/\.(?:vue|svelte|astro)$/.test(path)) return text;
  const parts =
    /(?<=^\s*---\r?\n).*?(?=\n---)|(?<=(?:^|\n)\s*<script\b(?:"[^"]*"|[^>"]){0,999}>).*?(?=<\/script>)|(.)/gs;
  const lines = text.replace(parts, (part, other) => (other === undefined || other === "\n" ? part : " ")).split("\n");
  return text
    .split("\n")
    .map((line, at) => /<script\b.*\bsrc=("[^"]*")/.exec(line)?.[1].replace(/^/, "import ") ?? lines[at])
    .join("\n");
}

const { files, imports, unevaluated } = await lehreView();
const tracked = new Set(
  execFileSync("git", ["ls-files", "-z"], { cwd: clone, encoding: "utf8", maxBuffer: 1 << 28 }).split("\0"),
);
const sources = new Set([...tracked].filter((path) => /\.(?:[cm]?[jt]s|[jt]sx|vue|svelte|astro)$/.test(path)));
const ours = new Map();
for (const [from, to, line] of imports) {
  const place = `${files[from]}:${line}`;
  ours.set(place, [...(ours.get(place) ?? []), files[to]]);
}

const resolve = typeScriptResolver(ts.sys, { module: "preserve", moduleResolution: "bundler", allowJs: true });
const theirs = new Map();
for (const path of sources) {
  const text = scriptOf(path, readFileSync(join(clone, path), "utf8"));
  const lines = text.split("\n");
  for (const found of compilerImports(path.replace(/\.(?:vue|svelte|astro)$/, ".ts"), text).imports) {
    const [, line, column, specifier] = /^(\d+):(\d+)\S* \w+ (.*)$/s.exec(found);
    const isRequired = /^(?:require|import \w+ =)/.test(lines[line - 1].slice(column - 1));
    const file = resolve(join(installed, path), specifier, isRequired);
    const place = `${path}:${line}`;
    theirs.set(place, [...(theirs.get(place) ?? []), { specifier, file: file && relative(installed, file) }]);
  }
}

const stemOf = (path) => path.replace(/(?:\.(?:ios|android|native|web))?(?:\.d)?\.\w+$/, "");
const isReported = (place) =>
  unevaluated.some(({ path, line, reason }) =>
    reason.includes("cannot tell") ? place === `${path}:${line}` : place.startsWith(`${path}:`),
  );
const kinds = { agreed: [], reported: [], variant: [], beyond: [], missed: [], invented: [] };
for (const place of new Set([...theirs.keys(), ...ours.keys()])) {
  const [found, expected] = [ours.get(place) ?? [], theirs.get(place) ?? []];
  const note = (kind, file) => kinds[kind].push(`${place} ${expected.map(({ specifier }) => specifier)} -> ${file}`);
  for (const { file } of expected.filter(({ file }) => sources.has(file) && !place.startsWith(`${file}:`))) {
    // A JavaScript file imports the code, and has no use for its declaration.
    const isFound = found.some((each) => each === file || (/jsx?:\d+$/.test(place) && stemOf(each) === stemOf(file)));
    note(isFound ? "agreed" : isReported(place) ? "reported" : "missed", file);
  }
  for (const file of found.filter((each) => !expected.some(({ file }) => file === each))) {
    const isUnknown =
      expected.length === 0 || expected.some(({ file }) => !tracked.has(file) && !file?.includes("node_modules"));
    note(
      expected.some((each) => each.file && stemOf(each.file) === stemOf(file))
        ? "variant"
        : isUnknown
          ? "beyond"
          : "invented",
      file,
    );
  }
}

for (const kind of ["beyond", "missed", "invented"]) for (const edge of kinds[kind]) console.log(`${kind}: ${edge}`);
console.log(`${kinds.agreed.length} edges agree, ${kinds.missed.length} are missed in silence, ${kinds.invented.length} are invented
${kinds.reported.length} are missed and reported, of ${unevaluated.length} places that are not evaluated
${kinds.variant.length} lead to the file of a platform, or to the code behind a declaration
${kinds.beyond.length} are beyond TypeScript, which finds only build output there or nothing: read those above`);
process.exitCode = kinds.missed.length + kinds.invented.length > 0 ? 1 : 0;
