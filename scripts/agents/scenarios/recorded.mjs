// What each agent makes of loose edits. `npm test` holds lehre to these records, and this holds the records to the agent.
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PATCHES, REPLACEMENTS } from "../loose-edits.mjs";

const recordsOf = (host) => new URL(`../../../test/samples/agents/${host}.json`, import.meta.url);

/** Each case by name: its file's text, and the tool call for that file's path. */
function casesFor({ patch, edit, editAll }) {
  if (patch) return Object.entries(PATCHES).map(([name, [text, make]]) => [name, text, (file) => patch(make(file))]);
  return Object.entries(REPLACEMENTS)
    .filter(([, [, , , everywhere]]) => editAll || !everywhere)
    .map(([name, [text, old, next, everywhere]]) => [
      name,
      text,
      (file) => (everywhere ? editAll : edit)(file, old, next),
    ]);
}

/** The last event that the hook got, without what differs between runs. OpenCode hands its plugin the call itself. */
function lastEvent(t, action) {
  const log = t.host.install === "opencode" ? JSON.stringify(action) : t.read(path.join(t.dir, "hook.log"));
  const line = log
    .trim()
    .split("\n")
    .findLast((each) => each.includes("notes/"));
  // lehre's answer may follow on the same line.
  const source = line
    .replace(/\}\{\}$/, "}")
    .replaceAll(t.project, "/project")
    .replaceAll(t.home, "/home");
  return JSON.parse(source, (key, value) =>
    /^(session_?id|turn_id|tool_use_id|timestamp|transcript_?path|traceparent)$/i.test(key) ? "" : value,
  );
}

export default {
  recorded: {
    applies: (host, name) => host.install !== "claude" && name !== "codex-classic",
    records: true,
    async run(t) {
      const model = await t.start();
      const records = {};
      for (const [name, before, actionFor] of casesFor(t.tools)) {
        // No rule covers it, so lehre lets the agent do as it will.
        const file = `notes/${name}.txt`;
        if (before !== null) t.put(file, before);
        const action = actionFor(t.at(file));
        await model.call(action);
        records[name] = { before, event: lastEvent(t, action), after: t.read(file), moved: t.read(`${file}.moved`) };
      }
      if (process.env.UPDATE) fs.writeFileSync(recordsOf(t.hostName), `${JSON.stringify(records, null, 2)}\n`);
      const stored = JSON.parse(fs.readFileSync(recordsOf(t.hostName), "utf8"));
      const changed = Object.keys(records).filter((name) => !isDeepStrictEqual(records[name], stored[name]));
      t.check("the agent sends and writes what is on record", changed.length === 0, changed.join(", "));
    },
  },
};
