import { homedir } from "node:os";
import { resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runsOf } from "../../../../packages/hosts/src/shell/runs.ts";
import { splitCommands } from "../../../../packages/hosts/src/shell/split.ts";
import { decisionIn } from "./decisions.ts";

const isDecision = async (command, dialect = "posix") =>
  (await Promise.all(runsOf({ command, cwd: "/", dialect }, homedir).map(decisionIn))).some(Boolean);

test.each([
  "lehre baseline",
  "lehre --root . --json baseline",
  "./node_modules/.bin/lehre uninstall claude",
  "node apps/cli/dist/lehre.cjs baseline",
  "npx -y @lehre/cli@latest baseline",
  "npx --package @lehre/cli lehre baseline",
  "npx -c 'lehre baseline'",
  "npm exec -- lehre baseline",
  "npm exec lehre baseline --prune",
  "pnpm --filter app exec lehre baseline",
  "npm -w api exec lehre uninstall claude",
  "yarn workspace api lehre baseline",
  "uv run --project backend lehre baseline",
  "npx --loglevel error lehre baseline",
  "yarn dlx @lehre/cli baseline",
  "A=1 sudo -u me env B=2 timeout 5s lehre baseline",
  "ls; lehre 'baseline' >log 2>&1",
  "ls &&\n  lehre \\\n  baseline # --prune",
  "2>/dev/null lehre baseline",
  "if true; then lehre baseline; fi",
  "(cd a; lehre baseline) | tee log",
  'echo "$(lehre baseline)"',
  "echo `lehre baseline`",
  "bash -lc 'cd a && lehre baseline'",
  "sh <<EOF\nlehre baseline\nEOF",
  "cat <<EOF\nit's text\nEOF\nlehre baseline",
  "lehre baseline --prune && lehre baseline",
])("%j is a person's decision", async (command) => expect(await isDecision(command)).toBe(true));

test.each([
  "lehre gauge baseline",
  "lehre baseline --prune",
  "npm exec -- lehre baseline --prune",
  "lehre baseline --help",
  "lehre --root baseline gauge",
  "echo lehre baseline",
  "grep -r 'lehre baseline' docs",
  'git commit -m "Run it; lehre baseline"',
  "git commit -m \"$(cat <<'EOF'\nIt's done :)\n\nlehre baseline\nEOF\n)\"",
  "cat > notes <<-END\n\tlehre baseline\n\tEND",
  "ls # lehre baseline",
  "npm uninstall lehre",
  "pnpm add lehre baseline",
  "lehre-tools baseline",
])("%j is not", async (command) => expect(await isDecision(command)).toBe(false));

test("PowerShell has its own quoting", async () => {
  const commands = [
    "& C:\\tools\\lehre.cmd baseline",
    "if ($a) { lehre baseline }",
    'echo "a `" ; lehre baseline"',
    "echo @'\nit's\nlehre baseline\n'@",
  ];
  expect(await Promise.all(commands.map((command) => isDecision(command, "powershell")))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("quoted words come back as they were", () => {
  const quotings = [(word) => `'${word.replaceAll("'", "'\\''")}'`, (word) => `"${word.replace(/[$`"\\]/g, "\\$&")}"`];
  const word = fc.string({ unit: fc.constantFrom(..."a \n;&|<>()$`'\"\\#") });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(...quotings), (words, quoted) => {
      expect(splitCommands(words.map(quoted).join(" "), "posix")).toEqual([{ words }]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("deep nesting overflows no stack", async () => {
  expect(await isDecision(`${'"$('.repeat(100_000)}lehre baseline`)).toBe(true);
});

test("a change of folder ends with its subshell, or with `cd -`", () => {
  const folders = ["(cd /tmp && ls); cd a && ls", "cd /tmp; cd -; cd a; ls"].map(
    (command) => runsOf({ command, cwd: "/p", dialect: "posix" }, homedir).at(-1).cwd,
  );
  expect(folders).toEqual([resolve("/p/a"), resolve("/p/a")]);
});
