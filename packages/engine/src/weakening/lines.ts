import { LINES_PATH } from "@lehre/schema";
import { CLOSED_FILE, type Lock, lockOf, STATE_FILE } from "@lehre/scope";
import type { Tree } from "../tree/tree.ts";
import type { Weakening } from "./weakening.ts";

/** An open line of work. One without patterns locks no file. */
export interface OpenLine {
  readonly slug: string;
  readonly lock: Lock | undefined;
}

const fileOf = (slug: string, name: string): string => `${LINES_PATH}/${slug}/${name}`;

export async function openLinesIn(tree: Tree): Promise<OpenLine[]> {
  const files = (await tree.files()).filter((path) => path.startsWith(`${LINES_PATH}/`));
  const lines: OpenLine[] = [];
  for (const path of files) {
    const [slug = ""] = path.slice(LINES_PATH.length + 1).split("/");
    if (path === fileOf(slug, STATE_FILE) && !files.includes(fileOf(slug, CLOSED_FILE)))
      lines.push({ slug, lock: lockOf(slug, (await tree.lines(path)).join("\n")) });
  }
  return lines;
}

/** The lines that were open and are now gone or wider. To close one is no weakening, and leaves its record. */
export async function lineWeakenings(old: readonly OpenLine[], tree: Tree): Promise<Weakening[]> {
  const files = new Set(await tree.files());
  const open = await openLinesIn(tree);
  const weakenings: Weakening[] = [];
  for (const { slug, lock } of old) {
    const path = fileOf(slug, STATE_FILE);
    const now = open.find((line) => line.slug === slug);
    const isClosed = !now && /"outcome"/.test((await tree.lines(fileOf(slug, CLOSED_FILE))).join());
    const changes = !files.has(path)
      ? ["is deleted"]
      : now
        ? widenings(lock, now.lock)
        : isClosed
          ? []
          : ["is marked as closed, but not by `lehre scope close`"];
    weakenings.push(...changes.map((change) => ({ path, line: null, detail: `the open line ${slug} ${change}` })));
  }
  return weakenings;
}

/** The in-paths of the `locks` add up, so a new line beside an old one widens that. */
export function linesBeside(old: readonly OpenLine[], locks: readonly Lock[]): Weakening[] {
  const isOld = ({ slug }: Lock): boolean => old.some((line) => line.slug === slug);
  const allowed = locks.filter(isOld).flatMap((lock) => lock.in);
  return locks
    .filter((lock) => allowed.length > 0 && !isOld(lock))
    .flatMap(({ slug, in: patterns }) =>
      patterns
        .filter((pattern) => !allowed.includes(pattern))
        .map((pattern) => ({
          path: fileOf(slug, STATE_FILE),
          line: null,
          detail: `the new line ${slug} lets ${pattern} change, which an open line did not`,
        })),
    );
}

/** A damaged line denies every write, so it is no weaker, and its repair cannot be compared with it. */
function widenings(was: Lock | undefined, is: Lock | undefined): string[] {
  if (!was || was.fault || is?.fault) return [];
  if (!is || (was.in.length > 0 && is.in.length === 0)) return ["no longer locks its paths"];
  const gained = was.in.length > 0 ? is.in.filter((pattern) => !was.in.includes(pattern)) : [];
  return [
    ...gained.map((pattern) => `now lets ${pattern} change`),
    ...was.out.filter((pattern) => !is.out.includes(pattern)).map((pattern) => `no longer keeps ${pattern} as it is`),
    ...(is.branch === was.branch || is.branch === null ? [] : [`now binds branch ${is.branch}`]),
  ];
}
