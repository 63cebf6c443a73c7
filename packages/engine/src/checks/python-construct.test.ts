import { expect, test } from "vitest";
import { breaches } from "../../../../test/support/memory.ts";

test("only the named constructs count, and only in Python files", async () => {
  const check = { kind: "python-construct", paths: ["src/*"], forbid: ["print-call", "global-statement"] };
  const code = "assert x\nprint(1)\nglobal y\n";
  const files = { "src/a.pyw": code, "src/notes.md": code, "tools/b.py": code };
  expect(await breaches(check, files)).toEqual(["src/a.pyw:2 print-call", "src/a.pyw:3 global-statement"]);
});
