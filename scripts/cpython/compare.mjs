// Compares lehre's Python facts with CPython's, with the reader's filter on and off. Build first.
// Usage: node scripts/cpython/compare.mjs PYTHON FOLDER...
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { python as language } from "../../packages/python-wasm/dist/index.js";
import { readPython } from "../../packages/python-wasm/dist/reader.js";

const [python, ...folders] = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Usage: node scripts/cpython/compare.mjs PYTHON FOLDER...");
  process.exit(2);
}

const EVERYTHING = new Set(["imports", "constructs"]);

function describe({ imports, constructs }) {
  const place = ({ line, column }) => `${line}:${column}`;
  const name = ({ module, member }) => (member ? `${module}:${member}` : module);
  return [
    ...constructs.map((fact) => `${place(fact.span)} ${fact.name}`),
    ...imports.map((f) => `${place(f.span)} ${f.typeOnly ? "type-import" : "import"} ${f.names.map(name).join(" ")}`),
  ];
}

async function differences(path, expected) {
  const content = readFileSync(path);
  const facts = await language.read({ path, content }, EVERYTHING);
  if (facts.status === "unreadable") return [facts.reason];
  if (!isDeepStrictEqual(facts, await readPython(content, EVERYTHING, { filter: false })))
    return ["the filter changes its facts"];
  const importsAlone = await language.read({ path, content }, new Set(["imports"]));
  if (!isDeepStrictEqual(importsAlone, facts.status === "read" ? { ...facts, constructs: [] } : facts))
    return ["it reads differently when only imports are wanted"];
  if (expected === null) return [];
  if (facts.status !== "read") return [`not evaluated: line ${facts.span?.line}: ${facts.reason}`];
  const found = describe(facts);
  const without = (all, others) => all.filter((fact) => !others.has(fact));
  const missed = without(expected, new Set(found)).map((fact) => `missed ${fact}`);
  const invented = without(found, new Set(expected)).map((fact) => `invented ${fact}`);
  const listed = [...missed, ...invented];
  return listed.length === 0 && found.length !== expected.length ? ["a fact is repeated"] : listed;
}

const script = fileURLToPath(new URL("facts.py", import.meta.url));
const oracle = spawn(python, [script, ...folders], { stdio: ["ignore", "pipe", "inherit"] });
const ended = once(oracle, "close");
const total = { files: 0, invalid: 0, facts: 0, differing: 0 };
for await (const line of createInterface({ input: oracle.stdout })) {
  const { path, facts } = JSON.parse(line);
  const found = await differences(path, facts);
  for (const difference of found.slice(0, 5)) console.log(`${path}: ${difference}`);
  total.files++;
  total.facts += facts?.length ?? 0;
  if (facts === null) total.invalid++;
  if (found.length > 0) total.differing++;
}
const [status] = await ended;
console.log(`${total.files} files (${total.invalid} invalid), ${total.facts} facts, ${total.differing} files differ`);
process.exit(status === 0 && total.files > 0 && total.differing === 0 ? 0 : 1);
