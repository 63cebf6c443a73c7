// Compares the imports that lehre takes to be erased with those that the TypeScript compiler erases. Build first.
// Usage: node scripts/typescript/compare-erasure.mjs FOLDER ['{"compilerOption": true}']
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import ts from "typescript";
import { javascript } from "../../packages/javascript/dist/index.js";
import { keptByCompiler, resolvedWith } from "./erased.mjs";

const [folder, json = '{"jsx": "preserve"}'] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node scripts/typescript/compare-erasure.mjs FOLDER [OPTIONS]");
  process.exit(2);
}
const options = JSON.parse(json);

const total = { files: 0, imports: 0, erased: 0, differing: 0 };
for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || !/\.(?:[cm]?ts|tsx)$/.test(entry.name)) continue;
  const path = join(entry.parentPath, entry.name);
  const [name, text] = [`a${extname(path)}`, javascript.decode(readFileSync(path))];
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  if (file.isDeclarationFile || file.parseDiagnostics.length > 0) continue;

  const statements = file.statements.filter((each) => each.moduleSpecifier ?? each.moduleReference?.expression);
  // Each statement gets a specifier of its own, so that two imports of one module can be told apart.
  const numbered = statements.reduceRight((all, { moduleSpecifier, moduleReference }, at) => {
    const { pos, end } = moduleSpecifier ?? moduleReference.expression;
    return `${all.slice(0, pos)} "./import-${at}"${all.slice(end)}`;
  }, text);
  const kept = keptByCompiler(name, numbered, options);
  const facts = await resolvedWith(javascript, name, numbered, options);
  total.files++;
  for (const [at, statement] of statements.entries()) {
    const isErased = !kept.has(`./import-${at}`);
    total.imports++;
    if (isErased) total.erased++;
    if (facts.find(({ names }) => names[0].module === `./import-${at}`)?.typeOnly === isErased) continue;
    total.differing++;
    console.log(`${path}: the compiler ${isErased ? "erases" : "keeps"} ${statement.getText(file)}`);
  }
}
console.log(
  `${total.files} files, ${total.imports} import statements, ${total.erased} erased, ${total.differing} differ`,
);
process.exit(total.files > 0 && total.differing === 0 ? 0 : 1);
