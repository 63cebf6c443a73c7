// Holds lehre's Python resolver to CPython's importlib. Build first.
// Usage: node scripts/cpython/resolve.mjs PYTHON --seeds COUNT
//        node scripts/cpython/resolve.mjs PYTHON PROJECT [ROOT...]
// PROJECT is a git checkout. Each ROOT is a folder of it that an editable install would put on sys.path.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { python as language } from "../../packages/python-wasm/dist/index.js";
import { folderOf, foldersUpFrom, joinPath, moduleReached } from "../../packages/schema/dist/index.js";
import { layout } from "./layouts.mjs";

const [python, project, ...rest] = process.argv.slice(2);
const totals = { names: 0, inTree: 0, outside: 0, notImportable: 0, differ: 0 };

function ask(questions) {
  const program = fileURLToPath(new URL("find.py", import.meta.url));
  const options = { input: JSON.stringify(questions), encoding: "utf8", maxBuffer: 1 << 28 };
  return JSON.parse(execFileSync(python, ["-I", "-S", "-B", program], options));
}

async function importsOf(folder, paths) {
  const bytesOf = (path) => readFileSync(join(folder, path));
  const files = { files: async () => paths, lines: async (path) => bytesOf(path).toString().split(/\r?\n/) };
  const resolver = await language.resolver(files, { roots: [], aliases: [] });
  const found = [];
  for (const path of paths.filter((each) => each.endsWith(".py"))) {
    const { imports = [] } = await language.read({ path, content: bytesOf(path) }, new Set(["imports"]));
    for (const { fact, targets } of await resolver.resolve(path, imports))
      for (const [at, name] of fact.names.entries()) found.push({ path, name, ours: moduleReached(targets[at]) });
    for (const file of resolver.faultsFor(path).keys()) console.log(`not evaluated: ${path}, because of ${file}`);
  }
  return found;
}

/** `pathsFor` lists the values of sys.path that an importer may run under. The first that finds a name counts. */
async function compare({ title, folder, files, roots, pathsFor, hasLibraries }) {
  const imports = await importsOf(folder, files.toSorted());
  const questions = imports.map(({ path, name: { module, member, fromSelf } }) => {
    const root = roots.filter((each) => path.startsWith(`${each}/`)).sort((a, b) => b.length - a.length)[0] ?? "";
    const from = fromSelf ? path.replace(/(\/__init__)?\.py$/, "") : posix.dirname(path);
    return pathsFor(path).map((entries) => ({
      path: entries.map((entry) => (entry === null ? null : join(folder, entry))),
      package: posix.relative(root, from).replaceAll("/", "."),
      module,
      member,
    }));
  });
  const answers = ask(questions.flat()).values();
  for (const [at, { path, name, ours }] of imports.entries()) {
    const answer = questions[at].map(() => answers.next().value).find(Boolean);
    const file = answer && !["standard", "namespace"].includes(answer) ? relative(folder, answer) : undefined;
    // No rule minds a file that imports itself.
    if (file === path) continue;
    const theirs = file?.startsWith("..") ? "library" : (file ?? answer ?? "nothing");
    const outside = ours.standard ? "standard" : "library";
    const verdict = ours.found === "file" ? ours.paths[0] : ours.paths.length > 0 ? "no file" : outside;
    const isCertain = theirs !== "nothing" && theirs !== "namespace";
    // Without its libraries, what a project cannot import is one of them. Else it is a mistake, and means nothing.
    const agrees = isCertain ? verdict === theirs : hasLibraries || !verdict.endsWith(".py");
    totals.names++;
    totals[!isCertain ? "notImportable" : theirs === file ? "inTree" : "outside"]++;
    if (agrees) continue;
    totals.differ++;
    console.log(`${title}${path}: ${name.module} ${name.member ?? ""}: lehre ${verdict}, importlib ${theirs}`);
  }
}

async function compareSeed(seed) {
  const { files, installed, roots, path } = layout(seed);
  const site = realpathSync(mkdtempSync(join(tmpdir(), "lehre-layout-")));
  const folder = join(site, "the-project");
  for (const [base, contents] of [
    [site, installed],
    [folder, files],
  ]) {
    for (const [file, text] of Object.entries(contents)) {
      mkdirSync(dirname(join(base, file)), { recursive: true });
      writeFileSync(join(base, file), text);
    }
  }
  const pathsFor = (importer) => [path(importer)];
  await compare({ title: `seed ${seed}: `, folder, files: Object.keys(files), roots, pathsFor, hasLibraries: true });
  rmSync(site, { recursive: true });
}

async function compareProject(folder, roots) {
  const listed = execFileSync("git", ["ls-files", "-z"], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  const files = listed.split("\0").filter(Boolean);
  const known = new Set(files);
  const pathsFor = (importer) => {
    const above = foldersUpFrom(folderOf(importer));
    const own = above.find((each) => ["pyproject.toml", "setup.py"].some((name) => known.has(joinPath(each, name))));
    // pytest starts from the nearest folder that is no package, and a script from its own.
    const start = above.find((each) => !known.has(joinPath(each, "__init__.py")));
    const isInstalled = roots.some((root) => above.includes(root));
    return [own ?? "", "", ...(isInstalled ? [] : [start ?? "", above[0]])].map((first) => [first, null, ...roots]);
  };
  await compare({ title: "", folder, files, roots, pathsFor, hasLibraries: false });
}

if (project === "--seeds") for (let seed = 1; seed <= Number(rest[0]); seed++) await compareSeed(seed);
else await compareProject(realpathSync(project), rest);
const { names, inTree, outside, notImportable, differ } = totals;
console.log(
  `${names} names: ${inTree} in the tree, ${outside} outside, ${notImportable} without a file; ${differ} differ`,
);
process.exitCode = differ > 0 || names === 0 ? 1 : 0;
