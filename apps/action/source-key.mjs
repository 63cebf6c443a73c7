// Prints the platform, and a hash of all that the Action is built from. Its ref will not do: branches and tags move.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const top = fileURLToPath(new URL("../..", import.meta.url));
const hash = createHash("sha256");

function add(folder) {
  for (const entry of readdirSync(join(top, folder), { withFileTypes: true }).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  )) {
    const path = `${folder}/${entry.name}`;
    if (entry.isFile()) hash.update(`\0${path}\0`).update(readFileSync(join(top, path)));
    else if (entry.isDirectory() && !/^(?:\.|(?:node_modules|dist)$)/.test(entry.name)) add(path);
  }
}

add(".");
// The build holds a native parser, and an Alpine container needs another than the Linux runner that it is on.
const libc = process.report.getReport().header.glibcVersionRuntime ? ["glibc"] : [];
console.log([process.platform, process.arch, ...libc, hash.digest("hex")].join("-"));
