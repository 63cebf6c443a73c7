// What a release exports, later ones must keep. After adding to it, `npx vitest run -u test/api` writes these anew.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY, Scratch } from "./support/scratch.ts";

const libraries = [...readdirSync(join(REPOSITORY, "packages")).map((name) => `packages/${name}`), "apps/hook"];

test.each(libraries)("the types of %s are those of its snapshot", async (folder) => {
  const dist = join(REPOSITORY, folder, "dist");
  const files = readdirSync(dist).filter((name) => name.endsWith(".d.ts"));
  // In the order of their names, so that to move a declaration changes nothing.
  const declarationsIn = (name) =>
    readFileSync(join(dist, name), "utf8")
      .replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "")
      .split(/\n+(?=[a-z])/)
      .map((declaration) => declaration.trim())
      .sort();
  const text = files
    .sort()
    .flatMap((name) => [`// ./${name}`, ...declarationsIn(name), ""])
    .join("\n")
    .replace(/(\.\/\w+)-[\w-]{8}(?=\.)/g, "$1");
  await expect(text).toMatchFileSnapshot(`api/${folder.split("/")[1]}.txt`);
});

test("the commands and their options are those of their snapshot", async () => {
  const scratch = new Scratch();
  const surfaceOf = (words) => {
    const help = scratch
      .run([...words, "--help"])
      .stdout.split(/^(?:Examples|Global Options):[\s\S]*?\n\n|^Examples:[\s\S]*/m)
      .join("");
    const options = help.match(/(?<=^ {2})-\S+(?: \S+)*?(?= {2}|$)/gm).filter((option) => !option.includes("--help"));
    const isGroup = help.includes("[command]");
    const below = isGroup ? help.match(/(?<=^ {2})[a-z][a-z-]*/gm).filter((name) => name !== "help") : [];
    return [
      [help.split("\n")[0], ...options].join("\n  "),
      ...below.sort().flatMap((name) => surfaceOf([...words, name])),
    ];
  };
  await expect(`${surfaceOf([]).join("\n")}\n`).toMatchFileSnapshot("api/cli.txt");
});
