import { causeOf, LehreError } from "@lehre/schema";
import { commitNamed, type GitResult, git, gitLine } from "./run.ts";

/** The commit at which `HEAD` left `ref`. */
export function mergeBase(root: string, ref: string): string {
  requireRepository(root);
  const commit = answerOf(git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]), ref);
  const base = commit && answerOf(git(root, ["merge-base", commit, "HEAD"]), `the history of ${ref} and HEAD`);
  if (base) return base;

  const deepen = "`git fetch --unshallow`, or check out with `fetch-depth: 0`";
  if (commit && !isShallow(root)) throw new LehreError("git", `${ref} and HEAD have no commit in common`);
  if (commit) throw new LehreError("git", `the history is too shallow to tell where HEAD left ${ref}. Run ${deepen}`);
  if (commitNamed(root, `origin/${ref}`))
    throw new LehreError("git", `git does not know ${ref}; did you mean origin/${ref}?`);
  const name = ref.replace(/^origin\//, "");
  const refspec = /^[\da-f]{40,}$/.test(ref) ? ref : `${name}:refs/remotes/origin/${name}`;
  const fetch = /[~^]/.test(ref) ? "" : ` If it is on the remote, run \`git fetch origin ${refspec}\`.`;
  throw new LehreError(
    "git",
    `git does not know ${ref}.${fetch}${isShallow(root) ? ` The history is shallow: run ${deepen}.` : ""}`,
  );
}

/** By the remote's word, or else by the usual names. */
export function defaultBranches(root: string): string[] {
  const named = gitLine(root, ["symbolic-ref", "--short", "refs/remotes/origin/HEAD"])?.replace(/^origin\//, "");
  return named ? [named] : ["main", "master"];
}

/** The commit at which `tip` left the default branch, or `tip` itself if git knows of none. Undefined without commits. */
export function branchPoint(root: string, tip = "HEAD"): string | undefined {
  // The remote's comes first: what has not been pushed may still be corrected.
  for (const ref of defaultBranches(root).flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`])) {
    const base = gitLine(root, ["merge-base", ref, tip]);
    if (base) return base;
  }
  return commitNamed(root, tip);
}

/** Undefined where git finds nothing, which it does in silence. If it complains, it could not look. */
function answerOf({ status, stdout, stderr }: GitResult, subject: string): string | undefined {
  if (status === 0) return stdout.toString().trim();
  if (stderr !== "") throw new LehreError("git", `git could not read ${subject}: ${stderr}`);
  return undefined;
}

/** `HEAD`, or the empty tree before the first commit. */
export function stagingBase(root: string): string {
  requireRepository(root);
  const head = answerOf(git(root, ["rev-parse", "--verify", "--quiet", "HEAD"]), "HEAD");
  return head ?? git(root, ["hash-object", "-t", "tree", "--stdin"], "").stdout.toString().trim();
}

/** Fetches no more than it takes to find where `HEAD` left `ref`. Returns a name for `ref` that works here. */
export async function fetchBase(root: string, ref: string): Promise<string> {
  requireRepository(root);
  let fetched: string | undefined;
  const complaints = new Set<string>();
  const usable = (): string | undefined =>
    [ref, `origin/${ref}`, fetched].find(
      (name) => name && gitLine(root, ["merge-base", "--end-of-options", name, "HEAD"]),
    );
  const fetch = (depth: string, name: string): boolean => {
    const { status, stderr } = git(root, [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      ...(isShallow(root) ? [depth] : []),
      "--end-of-options",
      "origin",
      name,
    ]);
    if (status !== 0) complaints.add(stderr);
    return status === 0;
  };

  for (const depth of [1, 50, 1000, 1_000_000_000]) {
    if (usable()) break;
    if (isShallow(root)) fetch(`--deepen=${depth}`, commitNamed(root, "HEAD") ?? "");
    if (usable()) break;
    if (fetch(`--depth=${depth}`, ref.replace(/^origin\//, ""))) fetched = commitNamed(root, "FETCH_HEAD");
    else if (!/[~^]/.test(ref)) break;
  }
  try {
    // Without a usable name, this throws and says what is missing.
    return usable() ?? mergeBase(root, ref);
  } catch (error) {
    if (complaints.size === 0) throw error;
    throw new LehreError("git", [`git could not fetch ${ref} from origin:`, ...complaints, causeOf(error)].join("\n"));
  }
}

export function requireRepository(root: string): void {
  const { status, stderr } = git(root, ["rev-parse", "--git-dir"]);
  if (status !== 0) throw new LehreError("git", `this needs git, and a repository around ${root}: ${stderr}`);
}

function isShallow(root: string): boolean {
  return gitLine(root, ["rev-parse", "--is-shallow-repository"]) === "true";
}
