import { expect, test } from "vitest";
import { loaded, memoryTree } from "../../../../test/support/memory.ts";
import { rulesetWarnings } from "../validate/warnings.ts";

const FILES = {
  "py/a.py":
    "from pydantic import BaseModel\nfrom datetime import datetime\nfrom kit import login_required, open\n" +
    "class A(BaseModel):\n  @login_required\n  def f(self): self.db.add(datetime.now(), open(), print())\n",
  "kit.py": "def login_required(): pass\ndef open(): pass\n",
  "js/a.ts": 'import { useSelector } from "react-redux";\nimport { env } from "process";\nuseSelector(env);',
};
const use = (folder, ...forbid) => ({ kind: "forbid-use", paths: [`${folder}/*`], forbid });
const definition = (select, require) => ({ kind: "definition", paths: ["py/*"], select, require });

test.each([
  [use("py", "datetime.now"), /misses `datetime.now` at py\/a.py:6; write "datetime.datetime.now"/],
  [use("py", "self.db"), /write "\*.db"/],
  [use("py", "os#environ"), /write "os.environ"/],
  [use("js", "useSelector"), /write "react-redux#useSelector"/],
  [use("js", "process.env"), /add "process#env"/],
  [definition({ type: "class", extends: ["BaseModel"] }, { name: ["*In"] }), /write "pydantic.BaseModel"/],
  [definition({ type: "method" }, { decorator: ["login_required"] }), /write "kit.login_required"/],
  [use("py", "open", "print", "datetime.datetime.now", "*.db", "pydantic.*"), /^$/],
  [use("js", "process.env", "process#env", "useSelector", "react-redux#*"), /^$/],
])("validate on %j", async (check, expected) => {
  const warnings = await rulesetWarnings(loaded({ version: 3, check }).value, memoryTree(FILES));
  expect(warnings.map(({ message }) => message).join("\n")).toMatch(expected);
});
