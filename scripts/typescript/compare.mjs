// Compares lehre's TypeScript and JavaScript facts with the TypeScript compiler's. Build first.
// Usage: node scripts/typescript/compare.mjs FOLDER...
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { javascript } from "../../packages/javascript/dist/index.js";
import { MAX_SOURCE_BYTES } from "../../packages/schema/dist/index.js";
import { compilerImports } from "./imports.mjs";

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Usage: node scripts/typescript/compare.mjs FOLDER...");
  process.exit(2);
}

function* scriptsIn(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* scriptsIn(path);
    else if (entry.isFile() && /\.([cm]?[jt]s|[jt]sx)$/.test(path)) yield path;
  }
}

function differences(facts, expected) {
  if (facts.status !== "read") return [`not evaluated: line ${facts.span?.line}: ${facts.reason}`];
  const found = facts.imports.map(
    ({ span, names, typeOnly }) =>
      `${span.line}:${span.column}-${span.endLine}:${span.endColumn} ${typeOnly ? "type" : "value"} ${names[0].module}`,
  );
  const without = (all, others) => all.filter((fact) => !others.has(fact));
  const missed = without(expected, new Set(found)).map((fact) => `missed ${fact}`);
  const invented = without(found, new Set(expected)).map((fact) => `invented ${fact}`);
  const listed = [...missed, ...invented];
  return listed.length === 0 && found.length !== expected.length ? ["a fact is repeated"] : listed;
}

const seen = new Set();
const total = { files: 0, bytes: 0, facts: 0, differing: 0, rejected: 0, refused: 0, milliseconds: 0 };
for (const path of folders.flatMap((folder) => [...scriptsIn(folder)])) {
  const bytes = readFileSync(path);
  const identity = createHash("sha1").update(extname(path)).update(bytes).digest("hex");
  if (bytes.length > MAX_SOURCE_BYTES || seen.has(identity)) continue;
  seen.add(identity);

  const started = performance.now();
  const facts = await javascript.read({ path, content: bytes }, new Set(["imports"]));
  total.milliseconds += performance.now() - started;
  total.files++;
  total.bytes += bytes.length;
  const { imports, isValid } = compilerImports(path, javascript.decode(bytes));
  if (isValid) {
    const found = differences(facts, imports);
    for (const difference of found.slice(0, 5)) console.log(`${path}: ${difference}`);
    total.facts += imports.length;
    if (found.length > 0) total.differing++;
  } else {
    // The compiler's facts prove nothing here. Such a file is often valid Flow, so a refusal is worth a look.
    total.rejected++;
    if (facts.status === "read") continue;
    total.refused++;
    console.log(`${path}: rejected by both: line ${facts.span?.line}: ${facts.reason}`);
  }
}
const megabytes = total.bytes / 1e6;
console.log(`${total.files} distinct files, ${total.facts} facts, ${total.differing} files differ`);
console.log(`the compiler rejects ${total.rejected} of the files, and lehre ${total.refused} of those`);
console.log(`lehre read ${megabytes.toFixed(0)} MB at ${((1000 * megabytes) / total.milliseconds).toFixed(0)} MB/s`);
process.exit(total.files > 0 && total.differing === 0 ? 0 : 1);
