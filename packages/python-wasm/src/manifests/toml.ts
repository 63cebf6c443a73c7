import { folderOf, isRecord, joinPath, resolvePath } from "@lehre/schema";
import { parse, TomlError } from "smol-toml";
import { wordsOf } from "./ini.ts";
import { BrokenManifest, type Manifest, type PackageFolder, sourceRoot } from "./manifest.ts";

/** `name` is the file's, without its folder. */
export function readToml(name: string, text: string): Manifest {
  const values = parseToml(text);
  if (name === "Pipfile") return dependencyTables(at(values, "packages"), at(values, "dev-packages"));
  if (name === "hatch.toml") return pyproject({ tool: { hatch: values } });
  return pyproject(name === "pyproject.toml" ? values : { tool: values });
}

function parseToml(text: string): unknown {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof TomlError ? new BrokenManifest("it is not TOML here", error.line, error.column) : error;
  }
}

function pyproject(values: unknown): Manifest {
  const tool = at(values, "tool");
  const poetry = dependencyTables(
    ...["dependencies", "dev-dependencies", "group.*.dependencies"].flatMap((keys) => at(tool, `poetry.${keys}`)),
  );
  return {
    own: [
      ...stringsAt(values, "project.name", "tool.poetry.name", "tool.flit.metadata.module"),
      ...(poetry.own ?? []),
      ...(dependencyTables(at(tool, "uv.sources")).own ?? []),
    ],
    requirements: [
      ...stringsAt(values, "project.dependencies", "project.optional-dependencies.*", "dependency-groups.*"),
      ...stringsAt(tool, "pdm.dev-dependencies.*", "uv.dev-dependencies"),
      ...stringsAt(tool, "hatch.envs.*.dependencies", "hatch.envs.*.extra-dependencies"),
      ...stringsAt(tool, "flit.metadata.requires", "flit.metadata.requires-extra.*"),
      ...(poetry.requirements ?? []),
    ],
    includes: stringsAt(
      tool,
      "setuptools.dynamic.dependencies.file",
      "setuptools.dynamic.optional-dependencies.*.file",
    ),
    packageFolders: [
      ...stringsAt(tool, "setuptools.packages.find.where", "pdm.build.package-dir").map(sourceRoot),
      ...stringsAt(tool, "uv.build-backend.module-root", "maturin.python-source").map(sourceRoot),
      ...pairsAt(tool, "setuptools.package-dir").map(([name, folder]) => ({ package: name, folder })),
      ...[...at(tool, "hatch.build"), ...at(tool, "hatch.build.targets.wheel")].flatMap(hatchFolders),
      ...at(tool, "poetry.packages").flatMap(poetryFolders),
    ],
    testRoots: [...at(tool, "pytest"), ...at(tool, "pytest.ini_options")].flatMap(pythonPathIn),
  };
}

/** A list, or a string as in an INI file. */
function pythonPathIn(options: unknown): string[] {
  const isLine = isRecord(options) && typeof options.pythonpath === "string";
  return stringsAt(options, "pythonpath").flatMap((each) => (isLine ? wordsOf(each) : each));
}

function hatchFolders(build: unknown): PackageFolder[] {
  return [
    ...stringsAt(build, "sources", "dev-mode-dirs").map(sourceRoot),
    ...pairsAt(build, "sources").map(([folder, target]) => ({ package: dotted(target), folder })),
    ...stringsAt(build, "packages").map((path) => sourceRoot(folderOf(resolvePath("", path)))),
  ];
}

function poetryFolders(entry: unknown): PackageFolder[] {
  const [[from = ""], [to = ""], [include = ""]] = [
    stringsAt(entry, "from"),
    stringsAt(entry, "to"),
    stringsAt(entry, "include"),
  ];
  if (to === "") return [sourceRoot(from)];
  const folder = include.includes("*") ? folderOf(include.slice(0, include.indexOf("*"))) : include;
  return [{ package: dotted(joinPath(to, folder)), folder: joinPath(from, folder) }];
}

/** Tables from a distribution's name to its version, or to where it comes from. */
function dependencyTables(...tables: unknown[]): Manifest {
  const entries = tables.flat().filter(isRecord).flatMap(Object.entries);
  const isLocal = ([, source]: [string, unknown]): boolean =>
    [source].flat().some((each) => isRecord(each) && ("path" in each || "workspace" in each));
  return { own: entries.filter(isLocal).map(([name]) => name), requirements: entries.map(([name]) => name) };
}

function dotted(path: string): string {
  return resolvePath("", path).replaceAll("/", ".");
}

/** What a dotted key holds, with lists spread out. `*` stands for every key. */
function at(table: unknown, keys: string): unknown[] {
  let values = [table].flat();
  for (const key of keys.split("."))
    values = values.filter(isRecord).flatMap((each) => (key === "*" ? Object.values(each) : [each[key] ?? []]));
  return values.flat();
}

function stringsAt(table: unknown, ...keys: string[]): string[] {
  return keys.flatMap((each) => at(table, each)).filter((value) => typeof value === "string");
}

function pairsAt(table: unknown, keys: string): [string, string][] {
  const entries = at(table, keys).filter(isRecord).flatMap(Object.entries);
  return entries.filter(([, value]) => typeof value === "string");
}
