// Prints a hash of all that the Action is built from. Its ref will not do as a cache key: branches and tags move.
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
console.log(hash.digest("hex"));
