import { baseNameOf, type Files, folderOf, foldersUpFrom, type MissingFacts } from "@lehre/schema";
import { isManifest } from "../paths.ts";
import type { Locations } from "../resolve/locations.ts";
import { readPytestIni, readSetupCfg } from "./ini.ts";
import { BrokenManifest, type Manifest } from "./manifest.ts";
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
    manifests.push({
      path,
      scope: scope ?? "",
      ...(lines.length > 0 ? await read(baseNameOf(path), text) : unreadable),
    });
  }
  return manifests;
}

const SO = "so what imports name is unknown";

async function read(name: string, text: string): Promise<Manifest & { fault?: MissingFacts }> {
  try {
    if (name === "setup.py") return readSetupPy(text);
    if (name === "setup.cfg") return readSetupCfg(text);
    if (/\.(?:txt|in)$/.test(name)) return { requirements: text.split("\n").map(requirementIn) };
    // Nothing else in a test runner's file matters, so neither does a fault in it.
    if (/pytest|tox/.test(name) && !text.includes("pythonpath")) return {};
    if (name.endsWith(".ini")) return readPytestIni(text);
    return text.trim() === "" ? {} : (await import("./toml.ts")).readToml(name, text);
  } catch (error) {
    if (!(error instanceof BrokenManifest)) throw error;
    return { fault: { status: "unparseable", reason: `${error.message}, ${SO}`, span: error.span } };
  }
}

function requirementIn(line: string): string {
  const isRemote = /^(?:-e\s+)?(?:\w+\+\w+|https?):/.test(line);
  return isRemote ? (/#egg=([\w.-]+)/.exec(line)?.[1] ?? "") : line;
}
