import { expect, test } from "vitest";
import { noPrint } from "../../../../test/support/rules.ts";
import { MANY_FILES, project } from "../../../../test/support/scratch.ts";
import { likelyToBeListed } from "./forecast.ts";

const layers = { kind: "layers", layers: [["web/*"], ["store/*"]] };
const files = { "web/page.py": "", "store/rows.py": "import os\n" };

test("git starts early for a write that moves imports under a graph rule in a large repository", () => {
  const isLikely = (scratch, path, content) => likelyToBeListed([{ path: scratch.at(path), content }]) === scratch.root;
  const large = project({ version: 2, check: layers }, { ...MANY_FILES, ...files }).commit();
  expect({
    newImport: isLikely(large, "store/rows.py", "import os\nimport web\n"),
    newFile: isLikely(large, "store/new.py", ""),
    deletion: isLikely(large, "web/page.py", null),
    otherEdit: isLikely(large, "store/rows.py", Buffer.from("import os\r\nx = 1\r\n")),
    noSource: isLikely(large, "notes.md", "import"),
    small: isLikely(project({ version: 2, check: layers }, files).commit(), "store/new.py", ""),
    noGraph: isLikely(project({ check: noPrint }, MANY_FILES).commit(), "store/new.py", ""),
  }).toEqual({
    newImport: true,
    newFile: true,
    deletion: true,
    otherEdit: false,
    noSource: false,
    small: false,
    noGraph: false,
  });
});

test("a wrong forecast changes no verdict", () => {
  const scratch = project({ version: 2, check: layers }, { ...MANY_FILES, ...files }).commit();
  expect(scratch.write("store/rows.py", "import os\n# important\n").decision).toBe("none");
  scratch.put({ "kit/glue.py": "import web.page\n", "store/rows.py": "from kit import (\n  other,\n)\n" });
  expect(scratch.write("store/rows.py", "from kit import (\n  glue,\n)\n").decision).toBe("deny");
});
