import type { Span } from "@lehre/schema";

/** A folder whose modules are imported as those of `package`. For a source root, that is empty. */
export interface PackageFolder {
  readonly package: string;
  readonly folder: string;
}

/** What one file declares. Its folders are relative to that file. */
export interface Manifest {
  /** The distributions that it builds, or takes from a folder. They are no libraries. */
  readonly own?: readonly string[];
  /** As in `requests>=2`. */
  readonly requirements?: readonly string[];
  /** Files that list more of them. */
  readonly includes?: readonly string[];
  readonly packageFolders?: readonly PackageFolder[];
  /** On the path only while pytest runs. */
  readonly testRoots?: readonly string[];
}

export function sourceRoot(folder: string): PackageFolder {
  return { package: "", folder };
}

export class BrokenManifest extends Error {
  readonly span: Span;

  constructor(message: string, line: number, column: number) {
    super(message);
    this.span = { line, column, endLine: line, endColumn: column + 1 };
  }
}
