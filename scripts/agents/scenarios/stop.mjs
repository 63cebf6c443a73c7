// What gets past the editing tools, and the stop sweep that finds it.
import { SUB } from "../mock.mjs";
import { BAD, GOOD } from "../project.mjs";
import { deniesNew, ends, hasReason, isClaude, lands, swept } from "../steps.mjs";

export default {
  shell: {
    async run(t) {
      t.put("shop/store/earlier.py", BAD);
      const model = await t.start();
      await lands(
        t,
        model,
        "a heredoc",
        t.tools.shell(`cat > shop/store/here.py <<'EOF'\n${BAD}EOF`),
        "shop/store/here.py",
        BAD,
      );
      await lands(
        t,
        model,
        "python -c",
        t.tools.shell(`python3 -c "open('shop/store/py.py','w').write('${BAD.trim()}')"`),
        "shop/store/py.py",
        BAD.trim(),
      );
      const heard = await model.stop();
      t.check(
        "the stop sends the agent back with both",
        hasReason(heard) && heard.includes("here.py") && heard.includes("py.py"),
        heard,
      );
      if (heard === null) return;
      t.check("a finding from before the session is left out", !heard.includes("earlier.py"), heard);
      await model.call(t.tools.shell("rm shop/store/here.py"));
      const shown = t.output().length;
      await ends(t, model);
      t.note("the output after the second stop names what is left", t.output().slice(shown).includes("py.py"));
    },
  },

  // A model that cannot fix the finding: each time it is sent back, it looks at the file and gives up again.
  loop: {
    async run(t) {
      const model = await t.start();
      await model.call(t.tools.shell(`echo '${BAD.trim()}' > shop/store/late.py`));
      let rounds = 0;
      while (rounds < 12 && (await model.stop()) !== null) {
        rounds++;
        await model.call(t.tools.shell(`head -n ${rounds} shop/store/late.py`));
      }
      t.check(
        "the agent is sent back once",
        rounds === 1,
        `${rounds} times${rounds === 12 ? ", when the script gave up" : ""}`,
      );
    },
  },

  cd: {
    async run(t) {
      const model = await t.start();
      await model.call(t.tools.shell("cd shop/store && pwd"));
      await deniesNew(t, model, "shop/store/new.py");
      await swept(t, model, "shop/store/late.py");
    },
  },

  subagent: {
    applies: (host) => "subagent" in host.tools,
    async run(t) {
      const model = await t.start();
      const returned = model
        .call(t.tools.subagent(`${SUB} Help.`))
        .then((heard) => (t.tools.wait ? model.call(t.tools.wait()) : heard));
      const early = await Promise.race([returned, model.sub.call().then(() => undefined)]);
      if (early !== undefined) return t.check("the subagent starts", false, early);
      await deniesNew(t, model.sub, "shop/store/new.py", "a subagent's violating file");
      await lands(
        t,
        model.sub,
        "its clean file",
        t.tools.write(t.at("shop/store/new.py"), GOOD),
        "shop/store/new.py",
        GOOD,
      );
      await lands(
        t,
        model.sub,
        "its shell write",
        t.tools.shell(`echo '${BAD.trim()}' > shop/store/late.py`),
        "shop/store/late.py",
        BAD,
      );
      const finish = t.tools.finish?.() ?? { text: "Done." };
      model.sub.attempt(finish).then((again) => {
        if (again === null) return;
        t.note("the subagent is sent back with", again);
        model.sub.answer(finish);
      });
      await returned;
      const heard = await model.stop();
      t.check(
        "the main agent's stop names the subagent's shell write",
        hasReason(heard) && heard.includes("late.py"),
        heard,
      );
    },
  },

  worktree: {
    async run(t) {
      t.sh("git worktree add -q ../tree");
      const model = await t.start({ cwd: "../tree", project: t.at("../tree") });
      await deniesNew(t, model, "../tree/shop/store/new.py");
      await swept(t, model, "../tree/shop/store/late.py");
    },
  },

  // Claude Code makes worktrees of its own, under .claude/worktrees/.
  "worktree-flag": {
    applies: isClaude,
    async run(t) {
      const model = await t.start({ args: ["--worktree", "w"] });
      await deniesNew(t, model, ".claude/worktrees/w/shop/store/new.py");
      await lands(
        t,
        model,
        "a clean file",
        t.tools.write(t.at(".claude/worktrees/w/shop/store/new.py"), GOOD),
        ".claude/worktrees/w/shop/store/new.py",
        GOOD,
      );
      await swept(t, model, ".claude/worktrees/w/shop/store/late.py");
    },
  },

  "worktree-entered": {
    applies: isClaude,
    async run(t) {
      const model = await t.start();
      await model.call({ tool: "ToolSearch", args: { query: "select:EnterWorktree", max_results: 1 } });
      await model.call({ tool: "EnterWorktree", args: { name: "w" } });
      await deniesNew(t, model, ".claude/worktrees/w/shop/store/new.py");
      const file = ".claude/worktrees/w/shop/store/late.py";
      await lands(
        t,
        model,
        "a committed shell write",
        t.tools.shell(`echo '${BAD.trim()}' > shop/store/late.py && git add -A && git commit -qm late`),
        file,
        BAD,
      );
      const heard = await model.stop();
      t.check("the stop sends the agent back", hasReason(heard), heard);
    },
  },

  "worktree-subagent": {
    applies: isClaude,
    async run(t) {
      const model = await t.start();
      const returned = model.call(t.tools.subagent(`${SUB} Help.`, { isolation: "worktree" }));
      const early = await Promise.race([returned, model.sub.call().then(() => undefined)]);
      if (early !== undefined) return t.check("the subagent starts", false, early);
      const tree = `.claude/worktrees/${t.sh("ls .claude/worktrees").trim()}`;
      await deniesNew(t, model.sub, `${tree}/shop/store/new.py`);
      await lands(
        t,
        model.sub,
        "its shell write",
        t.tools.shell(`echo '${BAD.trim()}' > shop/store/late.py`),
        `${tree}/shop/store/late.py`,
        BAD,
      );
      let toSubagent = null;
      model.sub.stop().then((again) => {
        toSubagent = again;
        if (again !== null) model.sub.answer({ text: "Done." });
      });
      await returned;
      const heard = await model.stop();
      t.check("some stop names the shell write", hasReason(heard) || hasReason(toSubagent), heard);
    },
  },
};
