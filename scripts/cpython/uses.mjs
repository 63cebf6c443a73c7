// Compares lehre's facts about Python names, and its findings, with what CPython's `ast` and `symtable` say. Build first.
// Usage: node scripts/cpython/uses.mjs PYTHON FOLDER
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { readPython } from "../../packages/python-wasm/dist/reader.js";
import { compareFindings } from "./findings.mjs";

const [python, folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error("Usage: node scripts/cpython/uses.mjs PYTHON FOLDER");
  process.exit(2);
}

const WORDS = ["environ", "getLogger", "sleep", "now", "eval", "assertRaises", "urlopen", "loads", "print", "system"];
const total = { files: 0, uses: 0, several: 0, definitions: 0, exports: 0, differing: 0 };

const chainOf = ({ name, members }) => [name, ...members].join(".");
const originOf = (it) => (it.kind === "import" ? `import ${it.module} ${it.path.join(".")}` : `${it.kind} ${it.name}`);

/** Of the ways in which a name is bound, lehre keeps those that can reach it. It must keep one, and add none. */
function fits({ origins }, expected) {
  if (origins.length === 0) return expected.origins.length === 0 || expected.origins.includes("local");
  return origins.every((origin) => expected.origins.includes(originOf(origin)));
}

function* compare(found, expected, keyOf, expectedKeyOf, agree) {
  const left = new Map(found.map((each) => [keyOf(each), each]));
  if (left.size < found.length) yield "a fact is repeated";
  for (const each of expected) {
    const key = expectedKeyOf(each);
    const fact = left.get(key);
    left.delete(key);
    if (!fact && !each.optional) yield `missed ${key}`;
    if (fact && !agree(fact, each)) yield `${JSON.stringify(fact)} is not ${JSON.stringify(each)}`;
  }
  for (const key of left.keys()) yield `invented ${key}`;
}

function* factDifferences({ uses, definitions, exports }, expected) {
  const rest = ({ roles, keywords, within = [] }) => `${roles} (${keywords ?? "-"}) in ${within}`;
  yield* compare(
    uses,
    expected.uses,
    (use) => `${use.span.line}:${use.span.column} ${chainOf(use)} ${rest(use)}`,
    (use) => `${use.at} ${use.chain} ${rest(use)}`,
    fits,
  );
  const allFit = (found = [], wanted = []) =>
    found.length === wanted.length && found.every((it, at) => chainOf(it) === wanted[at].chain && fits(it, wanted[at]));
  yield* compare(
    definitions,
    expected.definitions,
    (it) => `${it.span.line} ${it.type} ${it.qualified ?? it.name} ${definitions[it.owner]?.span.line}`,
    (it) => `${it.line} ${it.type} ${it.qualified ?? it.name} ${it.ownerLine}`,
    (found, wanted) =>
      allFit(found.decorators, wanted.decorators) &&
      allFit(found.bases, wanted.bases) &&
      isDeepStrictEqual(new Set(found.members), new Set(wanted.members)),
  );
  const nameOf = ({ name }) => name;
  yield* compare(exports.names, expected.exports, nameOf, nameOf, fits);
  if (!isDeepStrictEqual(exports.stars.toSorted(), expected.stars.toSorted())) yield "its stars differ";
}

async function differences(expected) {
  const content = readFileSync(expected.path);
  const all = await readPython(content, new Set(["uses", "definitions", "exports"]), { filter: false });
  if (all.status !== "read") return [`not evaluated: ${all.reason}`];
  const found = [...factDifferences(all, expected)];

  const hasWord = (use) => WORDS.some((word) => [chainOf(use), ...use.origins.map(originOf)].join().includes(word));
  const some = await readPython(content, new Set(WORDS.map((word) => `word ${word}`)));
  if (!isDeepStrictEqual(some.uses.filter(hasWord), all.uses.filter(hasWord)))
    found.push("the filter changes its uses");
  for (const kind of ["definitions", "exports"]) {
    const alone = await readPython(content, new Set([kind]));
    if (!isDeepStrictEqual(alone[kind], all[kind])) found.push(`the filter changes its ${kind}`);
  }
  return found;
}

const script = fileURLToPath(new URL("uses.py", import.meta.url));
const oracle = spawn(python, [script, folder], { stdio: ["ignore", "pipe", "inherit"] });
const ended = once(oracle, "close");
const files = [];
for await (const line of createInterface({ input: oracle.stdout })) {
  const expected = JSON.parse(line);
  const found = await differences(expected);
  for (const difference of found.slice(0, 5)) console.log(`${expected.path}: ${difference}`);
  files.push(expected);
  total.files++;
  for (const kind of ["uses", "definitions", "exports"]) total[kind] += expected[kind].length;
  total.several += expected.uses.filter(({ origins }) => origins.length > 1).length;
  if (found.length > 0) total.differing++;
}
const [status] = await ended;
console.log(
  `${total.files} files, ${total.uses} uses (${total.several} with several possible origins), ` +
    `${total.definitions} definitions, ${total.exports} exports, ${total.differing} files differ`,
);
const sweep = compareFindings(folder, files);
for (const difference of sweep.differences) console.log(difference);
console.log(`${sweep.findings} findings, ${sweep.open} places left open, ${sweep.differences.length} differ`);
process.exit(status === 0 && total.files > 0 && total.differing + sweep.differences.length === 0 ? 0 : 1);
