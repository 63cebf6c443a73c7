import type { Manifest } from "./manifest.ts";

/** A requirements file of pip's. */
export function readRequirements(text: string): Manifest {
  const lines = text.split("\n");
  return {
    requirements: lines.map(requirementIn),
    includes: lines.flatMap((line) => /^\s*(?:-r|--requirement)[\s=]*([^\s#]+)/.exec(line)?.[1] ?? []),
  };
}

function requirementIn(line: string): string {
  const isRemote = /^(?:-e\s+)?(?:\w+\+\w+|https?):/.test(line);
  return isRemote ? (/#egg=([\w.-]+)/.exec(line)?.[1] ?? "") : line;
}

/** Conda's `environment.yml`. Its dependencies are a list with one to a line, pip's among them. */
export function readEnvironment(text: string): Manifest {
  const [, list = ""] = /^dependencies:.*((?:\n(?:[\s#-].*)?)*)/m.exec(text) ?? [];
  const entries = list
    .split("\n")
    .flatMap((line) => /^\s*-\s+["']?(?:[\w-]+::)?(-r\s+\S+|[\w.-]+)/.exec(line)?.[1] ?? []);
  return readRequirements(entries.join("\n"));
}
