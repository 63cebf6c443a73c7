// Compares lehre's import graph of a Python package with grimp's.
// Usage: node scripts/graph/grimp.mjs PYTHON PROJECT PACKAGE, where PYTHON has grimp and PROJECT has a ruleset.
import { execFileSync } from "node:child_process";
import { compareEdges, lehreEdges } from "./edges.mjs";

const [python, project, name] = process.argv.slice(2);
const program = `
import grimp, sys
graph = grimp.build_graph(sys.argv[1], cache_dir=None)
for importer in graph.modules:
    for imported in graph.find_modules_directly_imported_by(importer):
        print(importer, "->", imported)
`;
const theirs = execFileSync(python, ["-B", "-c", program, name], {
  cwd: project,
  encoding: "utf8",
  maxBuffer: 1 << 28,
});
const moduleOf = (path) => path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");
compareEdges(lehreEdges(project, moduleOf), theirs.trim().split("\n"), "grimp");
