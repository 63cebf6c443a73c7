// Compares lehre's import graph of TypeScript sources with dependency-cruiser's.
// Usage: node scripts/graph/dependency-cruiser.mjs PREFIX PROJECT FOLDER..., where `npm install --prefix PREFIX
// dependency-cruiser typescript` has been run and PROJECT has a ruleset.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { compareEdges, lehreEdges } from "./edges.mjs";

const [prefix, project, ...folders] = process.argv.slice(2);
const config = resolve(prefix, "cruise.json");
const options = {
  doNotFollow: { path: "node_modules" },
  tsPreCompilationDeps: true,
  ...(existsSync(join(project, "tsconfig.json")) && { tsConfig: { fileName: "tsconfig.json" } }),
  enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["lehre-source", "import", "require"] },
};
writeFileSync(config, JSON.stringify({ options }));
const command = resolve(prefix, "node_modules/.bin/depcruise");
const output = execFileSync(command, ["--config", config, "--output-type", "json", ...folders], {
  cwd: project,
  encoding: "utf8",
  maxBuffer: 1 << 30,
});
const theirs = JSON.parse(output).modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => `${source} -> ${resolved}`),
);

const files = new Set();
const ours = lehreEdges(project, (path) => files.add(path) && path);
const isCompared = (edge) =>
  edge.split(" -> ").every((path) => files.has(path) && folders.some((folder) => path.startsWith(`${folder}/`)));
compareEdges(ours.filter(isCompared), theirs.filter(isCompared), "dependency-cruiser");
