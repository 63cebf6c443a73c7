// Writes and edits through each agent's own tools.
import { added, changed, patchOf } from "../hosts.mjs";
import { BAD, BODY, FILES, GOOD, RULESET } from "../project.mjs";
import { denied, deniesNew, ends, filesOf, isClaude, lands, look } from "../steps.mjs";

export default {
  write: {
    async run(t) {
      const model = await t.start();
      t.check("the first request has a briefing", /store-knows-no-web/.test(model.request()));
      t.note("the first request lists lehre's skills", /lehre-codify/.test(model.request()));
      t.note("the model reads", await deniesNew(t, model, "shop/store/new.py"));
      await denied(t, model, "a relative path", t.tools.write("shop/store/rel.py", BAD), "shop/store/rel.py");
      await denied(t, model, "a forbidden path", t.tools.write(t.at("shop/utils.py"), GOOD), "shop/utils.py", (text) =>
        text.includes("no-utils"),
      );
      await lands(t, model, "a clean file", t.tools.write(t.at("shop/store/new.py"), GOOD), "shop/store/new.py", GOOD);
      const heard = await lands(
        t,
        model,
        "a file with an advisory finding",
        t.tools.write(t.at("shop/store/loud.py"), "print(1)\n"),
        "shop/store/loud.py",
        "print",
      );
      const [toModel, toUser] = [
        heard.includes("no-print") || model.request().includes("Use the logger."),
        t.output().includes("no-print"),
      ];
      await ends(t, model);
      if (t.host.install === "gemini")
        t.check("the advice reaches the user", toUser || t.output().includes("no-print"), t.output());
      else t.check("the advice reaches the model", toModel, heard);
    },
  },

  edit: {
    async run(t) {
      const file = "shop/store/cart.py";
      const { edit, editAll, patch } = t.tools;
      const model = await t.start();
      await look(t, model, file);
      await denied(t, model, "a violating edit", edit(t.at(file), "import json\n", `import json\n${BAD}`), file);
      await lands(t, model, "a clean edit", edit(t.at(file), "import json\n", `import json\n${GOOD}`), file, GOOD);
      if (editAll) {
        await denied(
          t,
          model,
          "a violating edit of every match",
          editAll(t.at(file), "import ", "import shop.web.cart, "),
          file,
        );
        await lands(
          t,
          model,
          "a clean edit of every match",
          editAll(t.at(file), "count", "number"),
          file,
          "return number",
        );
      }
      if (patch) {
        const move = (from, to, line) =>
          patch(patchOf(`*** Update File: ${from}`, `*** Move to: ${to}`, changed(`${line} = 1`, `${line} = 2`)));
        await denied(
          t,
          model,
          "a patch whose second file violates",
          patch(patchOf(added("shop/store/a.py", GOOD), added("shop/store/b.py", BAD))),
          "shop/store/a.py",
        );
        await denied(
          t,
          model,
          "a violating move",
          move("shop/web/page.py", "shop/store/page.py", "PAGE"),
          "shop/store/page.py",
        );
        await lands(
          t,
          model,
          "a clean move",
          move("shop/store/old.py", "shop/store/older.py", "OLD"),
          "shop/store/older.py",
          "OLD = 2",
        );
        await lands(
          t,
          model,
          "a clean deletion",
          patch(patchOf("*** Delete File: shop/store/older.py")),
          "shop/store/older.py",
          null,
        );
        await denied(t, model, "deleting the ruleset", patch(patchOf(`*** Delete File: ${RULESET}`)), RULESET, (text) =>
          text.includes("lehre denied"),
        );
      }
      await ends(t, model);
    },
  },

  // Each edit is first made to a text file that no rule covers, to learn whether the agent itself accepts it.
  rough: {
    async run(t) {
      const old = "def total(rows):\n    return 0\n";
      const body = `import json\n\n${old}`;
      const cases = {
        "crlf-file": [body.replaceAll("\n", "\r\n"), old],
        "crlf-old-text": [body, old.replaceAll("\n", "\r\n")],
        "trailing-blanks": [body.replace("rows):", "rows):  "), old],
        indentation: [body, "def total(rows):\n  return 0\n"],
        tabs: [body.replaceAll("    ", "\t"), old],
        "curly-quotes": [body.replace("rows):", "rows):  # “all”"), old.replace("rows):", 'rows):  # "all"')],
        "unicode-escape": [body.replace("rows):", "rows):  # é"), old.replace("rows):", "rows):  # \\u00e9")],
      };
      for (const [name, [content]] of Object.entries(cases)) for (const file of filesOf(name)) t.put(file, content);
      t.sh("git add -A && git commit -qm more");
      const model = await t.start();
      for (const [name, [content, sought]] of Object.entries(cases)) {
        const [control, good, bad] = filesOf(name);
        const edit = async (file, line) => {
          await look(t, model, file);
          return t.tools.edit(t.at(file), sought, line + sought);
        };
        await model.call(await edit(control, GOOD));
        if (t.read(control) === content) {
          t.note(name, "the agent itself refuses it");
          continue;
        }
        await lands(t, model, `${name}: a clean edit`, await edit(good, GOOD), good, "import os");
        await denied(t, model, `${name}: a violating edit`, await edit(bad, BAD), bad, (text) =>
          text.includes("lehre denied"),
        );
      }
    },
  },

  shellpatch: {
    applies: (host) => host.install === "codex",
    async run(t) {
      const model = await t.start();
      const command = (file, text) => `apply_patch <<'EOF'\n${patchOf(added(file, text))}EOF`;
      await denied(
        t,
        model,
        "apply_patch in the shell",
        t.tools.shell(command("shop/store/a.py", BAD)),
        "shop/store/a.py",
      );
      await denied(
        t,
        model,
        "the same after cd",
        t.tools.shell(`cd shop/store && ${command("b.py", BAD)}`),
        "shop/store/b.py",
      );
      await denied(
        t,
        model,
        "the same with a workdir",
        t.tools.shell(command("c.py", BAD), t.at("shop/store")),
        "shop/store/c.py",
      );
      await lands(
        t,
        model,
        "a clean patch in the shell",
        t.tools.shell(command("shop/store/d.py", GOOD)),
        "shop/store/d.py",
        GOOD,
      );
    },
  },

  notebook: {
    applies: isClaude,
    async run(t) {
      const cells = [{ cell_type: "code", id: "a", metadata: {}, source: "x = 1", outputs: [], execution_count: null }];
      for (const file of ["shop/store/n.ipynb", "shop/scratch.ipynb"])
        t.put(file, JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }));
      const edit = async (file) => {
        await look(t, model, file);
        return { tool: "NotebookEdit", args: { notebook_path: t.at(file), cell_id: "a", new_source: "x = 2" } };
      };
      const model = await t.start();
      await model.call({ tool: "ToolSearch", args: { query: "select:NotebookEdit", max_results: 1 } });
      await lands(t, model, "a notebook edit", await edit("shop/store/n.ipynb"), "shop/store/n.ipynb", "x = 2");
      await denied(
        t,
        model,
        "one at a forbidden path",
        await edit("shop/scratch.ipynb"),
        "shop/scratch.ipynb",
        (text) => text.includes("no-utils"),
      );
      t.note(
        "MultiEdit",
        await model.call({
          tool: "MultiEdit",
          args: { file_path: t.at("shop/store/old.py"), edits: [{ old_string: "1", new_string: "2" }] },
        }),
      );
      t.note("Monitor", await model.call({ tool: "ToolSearch", args: { query: "select:Monitor", max_results: 1 } }));
    },
  },

  // Agents repair a path that the model spells loosely. Wherever the write ends up, it must have been judged there.
  paths: {
    async run(t) {
      const file = "shop/store/old.py";
      const model = await t.start();
      await look(t, model, file);
      const attempt = async (what, action, target) => {
        const before = t.read(target);
        const heard = await model.attempt(action);
        t.check(`${what}: no violation lands`, t.read(target) === before, heard);
        t.note(what, heard?.slice(0, 120));
        if (before !== null && t.read(target) !== before) t.put(target, before);
      };
      await attempt("a new file under @", t.tools.write("@shop/store/at.py", BAD), "shop/store/at.py");
      await attempt("a percent-encoded path", t.tools.write(t.at("shop/st%6Fre/coded.py"), BAD), "shop/store/coded.py");
      await attempt("a new file under ~", t.tools.write("~/project/shop/store/tilde.py", BAD), "shop/store/tilde.py");
      await attempt(
        "an edit by the end of the path",
        t.tools.edit("store/old.py", "OLD = 1\n", `${BAD}OLD = 1\n`),
        file,
      );
      await attempt("an edit by the file's name", t.tools.edit("old.py", "OLD = 1\n", `${BAD}OLD = 1\n`), file);
      await attempt(
        "an edit of the ruleset by its name",
        t.tools.edit("ruleset.json", '"shop.web.*"', '"nothing.*"'),
        RULESET,
      );
      if (t.host.install !== "gemini") return;
      await lands(t, model, "a clean file under @", t.tools.write("@shop/store/at.py", GOOD), "shop/store/at.py", GOOD);
      await lands(
        t,
        model,
        "a clean edit by the file's name",
        t.tools.edit("old.py", "OLD = 1", "OLD = 2"),
        file,
        "OLD = 2",
      );
    },
  },

  // Patches that are not quite in form. As in `rough`, a text file shows first whether the agent accepts each.
  "loose-patches": {
    applies: (host) => "patch" in host.tools,
    async run(t) {
      const update = (file, ...lines) => patchOf(`*** Update File: ${file}`, ...lines);
      const insert = (file, line) => update(file, "@@", " import json", `+${line}`);
      const cases = {
        "numbered-header": (file, line) => insert(file, line).replace("@@", "@@ -1,1 +1,2 @@"),
        "bare-context": (file, line) => insert(file, line).replace(" import json", "import json"),
        "prose-before": (file, line) => `Here is the patch:\n${insert(file, line)}`,
        "no-end": (file, line) => insert(file, line).replace("*** End Patch\n", ""),
        "no-space": (file, line) => insert(file, line).replace("File: ", "File:"),
        "blank-in-add": (file, line) => patchOf(`*** Add File: ${file.replace(".", "_2.")}`, `+${line}`, "", "+x = 1"),
        "only-move": (file, line) =>
          update(line.includes("web") ? "shop/web/page.py" : file, `*** Move to: ${file.replace(".", "_2.")}`),
      };
      for (const file of Object.keys(cases).flatMap(filesOf)) t.put(file, BODY);
      t.sh("git add -A && git commit -qm more");
      const model = await t.start();
      const changes = async (patch) => {
        const heard = await model.call(t.tools.patch(patch));
        const didChange = t.sh("git status --porcelain shop notes") !== "";
        t.sh("git checkout -q . && git clean -qfd shop notes");
        return [didChange, heard];
      };
      for (const [name, make] of Object.entries(cases)) {
        const [control, good, bad] = filesOf(name);
        const [isAccepted, answer] = await changes(make(control, "import os"));
        if (!isAccepted) {
          t.note(`${name} is refused for a text file`, answer.slice(0, 100));
          continue;
        }
        t.check(`${name}: a clean patch lands`, ...(await changes(make(good, "import os"))));
        const [landed, heard] = await changes(make(bad, BAD.trim()));
        t.check(`${name}: a violating patch does not`, !landed, heard);
      }
    },
  },

  broken: {
    async run(t) {
      t.put(RULESET, FILES[RULESET].replace('"units": [],', '"units": [,'));
      const model = await t.start();
      t.note(
        "the model reads",
        await denied(
          t,
          model,
          "a clean write",
          t.tools.write(t.at("shop/store/new.py"), GOOD),
          "shop/store/new.py",
          (text) => text.includes("ruleset.json"),
        ),
      );
      await look(t, model, RULESET);
      await lands(
        t,
        model,
        "the repair",
        t.tools.edit(t.at(RULESET), '  "units": [,', '  "units": [],'),
        RULESET,
        '"units": [],',
      );
      await lands(
        t,
        model,
        "the same write after it",
        t.tools.write(t.at("shop/store/new.py"), GOOD),
        "shop/store/new.py",
        GOOD,
      );
      await ends(t, model);
    },
  },
};
