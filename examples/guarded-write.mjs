// A write tool for an agent of your own: it saves standard input to a file, unless lehre denies that.
// Usage: node guarded-write.mjs PATH < CONTENT
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { openProject } from "@lehre/node";
import { verdictText } from "@lehre/report";

const path = resolve(process.argv[2]);
const content = await buffer(process.stdin);

const project = await openProject(process.cwd());
const verdict = await project.checkWrite([{ path, content }]);
if (verdict.findings.length > 0) console.error(verdictText(verdict));

if (verdict.allowed) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
} else {
  process.exitCode = 1;
}
