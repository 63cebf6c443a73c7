import { baseNameOf, type Files, folderOf, foldersUpFrom, type MissingFacts, resolvePath } from "@lehre/schema";
import { isIncludable, isManifest } from "../paths.ts";
import type { Locations } from "../resolve/locations.ts";
import { readPytestIni, readSetupCfg } from "./ini.ts";
import { BrokenManifest, type Manifest } from "./manifest.ts";
import { readEnvironment, readRequirements } from "./requirements.ts";
import { isBuildScript, readSetupPy } from "./setup-py.ts";

export interface PlacedManifest extends Manifest {
  readonly path: string;
  /** The folder that it speaks for. */
  readonly scope: string;
  readonly fault?: MissingFacts;
}

export async function readManifests(files: Files, locations: Locations): Promise<PlacedManifest[]> {
  const manifests: PlacedManifest[] = [];
  for (const path of (await files.files()).filter(isManifest)) {
    const lines = await files.lines(path);
    const text = lines.join("\n");
    const folders = foldersUpFrom(folderOf(path));
    const isInPackage = folders.some((folder) => folder !== "" && locations.isPackage(folder));
    if (baseNameOf(path) === "setup.py" && !isBuildScript(text, isInPackage)) continue;
    // `requirements/base.txt` is about the code around it.
    const scope = /\.(?:txt|in)$/.test(path) ? folders.find((folder) => locations.folders.has(folder)) : folders[0];
    const unreadable = { fault: { status: "unreadable", reason: `it cannot be read, ${SO}` } } as const;
    const manifest =
      lines.length > 0 ? await withIncluded(await read(baseNameOf(path), text), path, files) : unreadable;
    manifests.push({ path, scope: scope ?? "", ...manifest });
  }
  return manifests;
}

async function withIncluded(manifest: Manifest, path: string, files: Files): Promise<Manifest> {
  const includedBy = (file: string, { includes = [] }: Manifest): string[] =>
    includes.map((each) => resolvePath(folderOf(file), each.replaceAll("\\", "/"))).filter(isIncludable);
  const lists = [manifest.requirements ?? []];
  // The loop also visits what it adds, and each file once.
  const included = new Set(includedBy(path, manifest));
  for (const file of included) {
    const more = readRequirements((await files.lines(file)).join("\n"));
    lists.push(more.requirements ?? []);
    for (const each of includedBy(file, more)) included.add(each);
  }
  return { ...manifest, requirements: lists.flat() };
}

const SO = "so what imports name is unknown";

async function read(name: string, text: string): Promise<Manifest & { fault?: MissingFacts }> {
  try {
    if (name === "setup.py") return readSetupPy(text);
    if (name === "setup.cfg") return readSetupCfg(text);
    if (/\.(?:txt|in)$/.test(name)) return readRequirements(text);
    if (/\.ya?ml$/.test(name)) return readEnvironment(text);
    // Nothing else in a test runner's file matters, so neither does a fault in it.
    if (/pytest|tox/.test(name) && !text.includes("pythonpath")) return {};
    if (name.endsWith(".ini")) return readPytestIni(text);
    return text.trim() === "" ? {} : (await import("./toml.ts")).readToml(name, text);
  } catch (error) {
    if (!(error instanceof BrokenManifest)) throw error;
    return { fault: { status: "unparseable", reason: `${error.message}, ${SO}`, span: error.span } };
  }
}
