import { constants, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gitLine, realPath } from "@lehre/workspace";
import { atLatestOnExit } from "../processes/abort.ts";
import { gitBytes } from "./git.ts";
import { Store } from "./store.ts";

const BRANCH = "lehre-fix";

/** Where the agent, the app and the tests run: a repository of its own, with the history of `HEAD` and no way back. */
export class Checkout {
  /** The project's folder in it. */
  readonly root: string;
  readonly store: Store;
  readonly remove: () => void;
  private readonly top: string;
  /** A git directory that nothing but lehre has seen. The checkout gets copies. */
  private readonly pristine: string;

  constructor(home: string) {
    const newFolder = (): string => realPath(mkdtempSync(join(tmpdir(), "lehre-fix-")));
    const [own, lent] = [newFolder(), newFolder()];
    this.remove = atLatestOnExit(() => {
      for (const folder of [own, lent]) rmSync(folder, { recursive: true, force: true });
    });
    try {
      this.store = new Store(home, own);
      this.top = join(lent, "tree");
      this.root = join(this.top, this.store.prefix);
      this.pristine = copyHistory(this.store, join(own, "history"));
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  /** Starts afresh with exactly the files of a tree, on top of the last commit. */
  restore(tree: string): void {
    rmSync(this.top, { recursive: true, force: true });
    mkdirSync(this.root, { recursive: true });
    this.store.checkOut(tree, this.top);
    this.renewRepository();
  }

  /** Undoes whatever a command has done to `.git`. */
  renewRepository(): void {
    const folder = join(this.top, ".git");
    rmSync(folder, { recursive: true, force: true });
    cpSync(this.pristine, folder, { recursive: true, mode: constants.COPYFILE_FICLONE });
    gitBytes(this.top, ["read-tree", "HEAD"]);
  }

  snapshot(): string {
    return this.store.snapshot(this.top);
  }
}

/** A fetch copies only what the commit reaches, links no file, and records no remote. */
function copyHistory({ base, commonDirectory }: Store, folder: string): string {
  mkdirSync(folder);
  const git = (...args: string[]): string => gitBytes(folder, args, "", { GIT_NO_LAZY_FETCH: "0" });
  const source = (...args: string[]): string | undefined => gitLine(commonDirectory, args);
  git("init", "--quiet", "--template=", `--object-format=${source("rev-parse", "--show-object-format")}`);
  // A partial clone would have to download its whole past.
  const isPartial = source("config", "--get-regexp", "^remote\\..*\\.promisor$") !== undefined;
  git(
    ...["-c", "protocol.version=2", "-c", "protocol.file.allow=always", "fetch", "--quiet", "--no-write-fetch-head"],
    ...[isPartial ? "--depth=1" : "--update-shallow", commonDirectory, `${base}:refs/heads/${BRANCH}`],
  );
  git("symbolic-ref", "HEAD", `refs/heads/${BRANCH}`);
  // The log of that ref names where it came from.
  rmSync(join(folder, ".git", "logs"), { recursive: true, force: true });
  // A folder of hooks that the user has set for all repositories would be shared.
  if (gitLine(folder, ["config", "core.hooksPath"])) git("config", "core.hooksPath", ".git/hooks");
  return join(folder, ".git");
}
