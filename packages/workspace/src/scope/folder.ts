import { readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { decodeText, didYouMean, LehreError, LINES_PATH, MAX_SOURCE_BYTES, requireText } from "@lehre/schema";
import { CLAIMS_FILE, type Line, type LineStatus, lineStatus } from "@lehre/scope";
import { realPath, within } from "../files/paths.ts";
import { bytesOf, readFile } from "../files/read.ts";
import { bindsHere, slugsIn } from "./locks.ts";

// Deep enough for `decisions/ID/FILE`. An experiment may hold any number of files below that.
const DEPTH = 3;
const RECORD = /\.(?:jsonl?|torn)$/;

export function folderOfLine(root: string, slug: string): string {
  const slugs = slugsIn(root);
  if (!slugs.includes(slug))
    throw new LehreError("not-found", `there is no line ${JSON.stringify(slug)}${didYouMean(slug, slugs)}`);
  return join(root, LINES_PATH, slug);
}

export function readLine(root: string, slug: string): Line {
  const folder = join(root, LINES_PATH, slug);
  const counts = new Map<string, number | undefined>();
  return {
    slug,
    files: filesIn(folder, DEPTH).sort(),
    text(file) {
      const [content, path] = [readFile(join(folder, file), MAX_SOURCE_BYTES), `${LINES_PATH}/${slug}/${file}`];
      // Reports and attachments are only searched. A torn claim may end in the middle of a character.
      if (content instanceof Uint8Array && content.length <= MAX_SOURCE_BYTES)
        return RECORD.test(file) ? requireText(content, path, { stream: file === CLAIMS_FILE }) : decodeText(content);
      // To take it for missing would let a writer replace it.
      const cause = content instanceof Uint8Array ? "it is larger than the limit of 10 MB" : content?.unreadable;
      if (cause) throw new LehreError("io", `cannot read ${path}: ${cause}`);
      return undefined;
    },
    linesIn(path) {
      if (!counts.has(path)) counts.set(path, countLines(root, path));
      return counts.get(path);
    },
  };
}

function filesIn(folder: string, depth: number): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.name;
    return depth > 1 ? filesIn(join(folder, entry.name), depth - 1).map((path) => `${entry.name}/${path}`) : [];
  });
}

function countLines(root: string, path: string): number | undefined {
  const isInside = !isAbsolute(path) && !path.includes("\0") && within(root, realPath(join(root, path))) !== undefined;
  const bytes = isInside ? bytesOf(readFile(join(root, path), MAX_SOURCE_BYTES)) : undefined;
  if (!bytes) return undefined;
  if (bytes.length > MAX_SOURCE_BYTES) return Number.POSITIVE_INFINITY;
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.length - 1 : lines.length;
}

export async function statusesOf(root: string, slugs: readonly string[]): Promise<LineStatus[]> {
  const binds = await bindsHere(root);
  return slugs.map((slug) => lineStatus(readLine(root, slug), binds));
}

export async function openLines(root: string): Promise<LineStatus[]> {
  return (await statusesOf(root, slugsIn(root))).filter(({ state }) => state === "open");
}
