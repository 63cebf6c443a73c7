// `test/samples/agents` has events that the real agents sent, and the files that they then wrote.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { HOSTS, protocolOf } from "./table.ts";

/** Edits that the host makes, and that lehre denies since it cannot tell how. */
const NOT_REBUILT = {
  copilot: ["part-of-a-line", "blank-lines-around", "blank-line-left-out", "flattened"],
};

// No verdict depends on line endings, which hosts mix in ways of their own.
const plain = (text) => (typeof text === "string" ? text.replaceAll("\r\n", "\n") : text);

describe.each(["codex", "gemini", "opencode", "opencode-gpt", "copilot", "copilot-gpt"])("%s", (host) => {
  const records = JSON.parse(
    readFileSync(new URL(`../../../test/samples/agents/${host}.json`, import.meta.url), "utf8"),
  );
  const made = Object.entries(records).filter(([, { before, after }]) => after !== before);

  test.each(made)("%s is rebuilt as the agent wrote it", (name, { before, event, after, moved }) => {
    const file = resolve(`/project/notes/${name}.txt`);
    const { edits } = event.tool
      ? HOSTS.opencode.toolCall(event.tool, event.args, "/project")
      : protocolOf(event).read(event, event.cwd);
    const saved = { [file]: before, [`${file}.moved`]: null };
    const files = { ...saved };
    for (const edit of edits)
      files[edit.file] = edit.result(
        (path) => files[path],
        (path) => saved[path],
      );

    if (NOT_REBUILT[host]?.includes(name)) expect(files[file]).toHaveProperty("unknown");
    else expect(Object.values(files).map(plain)).toEqual([after, moved].map(plain));
  });
});
