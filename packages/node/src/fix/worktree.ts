import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LehreError } from "../errors.ts";
import { realPath } from "../files/paths.ts";
import { commitNamed, git, gitLine, recordsOf } from "../git/run.ts";
import { atLatestOnExit } from "../processes/abort.ts";
import { pathPrefixOf } from "../project/location.ts";

/** A checkout of `HEAD` on a new branch, away from the user's own. The branch stays only if something is committed. */
export class Worktree {
  /** The project's folder in it. */
  readonly root: string;
  readonly branch: string;
  readonly base: string;
  readonly remove: () => void;
  private readonly top: string;
  private readonly scratch: string;
  private readonly prefix: string;
  private isKept = false;

  constructor(home: string, name: string) {
    const base = commitNamed(home, "HEAD");
    if (!base) throw new LehreError("a fix is made on a branch, so it needs a git repository with a commit");
    const stem = `lehre/fix-${name.toLowerCase().replace(/[^a-z0-9]+/g, "-")}`;
    let branch = stem;
    for (let number = 2; commitNamed(home, `refs/heads/${branch}`); number++) branch = `${stem}-${number}`;
    this.base = base;
    this.branch = branch;
    this.prefix = pathPrefixOf(home);
    this.scratch = realPath(mkdtempSync(join(tmpdir(), "lehre-fix-")));
    this.top = join(this.scratch, "tree");
    this.root = join(this.top, this.prefix);
    this.remove = atLatestOnExit(() => {
      git(home, ["worktree", "remove", "--force", "--force", this.top]);
      rmSync(this.scratch, { recursive: true, force: true });
      if (!this.isKept) git(home, ["branch", "-D", branch]);
    });
    try {
      this.git(["worktree", "add", "--quiet", "-b", branch, this.top, base], home);
    } catch (error) {
      this.isKept = true;
      this.remove();
      throw error;
    }
  }

  /** The base with what has changed since the snapshot `earlier`, and with nothing that was there by then. */
  changesSince(earlier: string): string {
    const records = recordsOf(git(this.top, ["diff-tree", "-r", "-z", "--no-renames", earlier, this.snapshot()]));
    // Each change is two records: ":old-mode new-mode old-id new-id status", and the path.
    const entries = records.flatMap((record, at) => {
      const [, mode, , id] = record.split(" ");
      return at % 2 === 0 ? `${mode} ${id}\t${records[at + 1]}\0` : [];
    });
    this.git(["read-tree", this.base]);
    this.git(["update-index", "-z", "--index-info"], this.top, entries.join(""));
    return this.git(["write-tree"]);
  }

  /** Notes all that is there now, whatever the agent has committed or staged, and returns the id of that tree. */
  snapshot(): string {
    this.git(["add", "--all"]);
    return this.git(["write-tree"]);
  }

  /** Makes the files exactly those of a tree, with nothing ignored beside them, on top of the base. */
  restore(tree: string): void {
    this.git(["symbolic-ref", "HEAD", `refs/heads/${this.branch}`]);
    this.git(["update-ref", "HEAD", this.base]);
    this.git(["read-tree", "--reset", "-u", tree]);
    this.git(["clean", "-ffdxq"]);
  }

  /** From the project's folder, or with `../` for a file outside it. */
  changedFiles(tree: string): string[] {
    const up = "../".repeat(this.prefix.split("/").length - 1);
    const paths = recordsOf(git(this.top, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", this.base, tree]));
    return paths.map((path) => (path.startsWith(this.prefix) ? path.slice(this.prefix.length) : up + path));
  }

  commit(tree: string, message: string): string {
    const hasIdentity = gitLine(this.top, ["var", "GIT_COMMITTER_IDENT"]) !== undefined;
    const identity = hasIdentity ? [] : ["-c", "user.name=lehre", "-c", "user.email=lehre@localhost"];
    const commit = this.git(
      [...identity, "commit-tree", tree, "-p", this.base],
      this.top,
      message.replaceAll("\0", ""),
    );
    this.git(["update-ref", `refs/heads/${this.branch}`, commit]);
    this.isKept = true;
    return commit;
  }

  private git(args: readonly string[], folder = this.top, input?: string): string {
    const { status, stdout, stderr } = git(
      folder,
      ["-c", `core.hooksPath=${join(this.scratch, "no-hooks")}`, ...args],
      input,
    );
    if (status !== 0) throw new LehreError(`git failed in the worktree of the fix: ${stderr}`);
    return stdout.toString().trim();
  }
}
