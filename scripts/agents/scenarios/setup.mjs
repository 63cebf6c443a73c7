// Where an agent is started, and whether its settings run the hook.
import { BAD, GOOD } from "../project.mjs";
import { agreesWithDoctor, denied, deniesNew, ends, lands, look, swept, trustHooks } from "../steps.mjs";

export default {
  subfolder: {
    async run(t) {
      const model = await t.start({ cwd: "shop" });
      if (t.host.install === "gemini") {
        await lands(
          t,
          model,
          "a violating file",
          t.tools.write(t.at("shop/store/new.py"), BAD),
          "shop/store/new.py",
          BAD,
        );
        const doctor = t.sh('cd shop && lehre doctor; echo "exit $?"');
        t.check(
          "doctor fails there, with the remedy",
          doctor.includes("exit 1") && doctor.includes("Start it in"),
          doctor,
        );
        return t.impossible("Gemini CLI reads only the settings of the folder that it is started in");
      }
      await deniesNew(t, model, "shop/store/new.py");
      await swept(t, model, "shop/store/late.py");
    },
  },

  // Copilot also runs Claude Code's settings.
  "claude-settings": {
    applies: (host) => host.install === "copilot",
    async run(t) {
      t.sh("lehre uninstall copilot && lehre install claude && git add -A && git commit -qm claude");
      const model = await t.start();
      await deniesNew(t, model, "shop/store/new.py");
      await look(t, model, "shop/store/old.py");
      await denied(
        t,
        model,
        "a violating edit",
        t.tools.edit(t.at("shop/store/old.py"), "OLD = 1\n", BAD),
        "shop/store/old.py",
      );
      await lands(
        t,
        model,
        "a clean edit",
        t.tools.edit(t.at("shop/store/old.py"), "OLD = 1\n", GOOD),
        "shop/store/old.py",
        GOOD,
      );
      await swept(t, model, "shop/store/late.py");
      await ends(t, model);
    },
  },

  missing: {
    async run(t) {
      t.sh(`rm ${t.dir}/bin/lehre`);
      const model = await t.start();
      const heard = await model.call(t.tools.write(t.at("shop/store/new.py"), GOOD));
      await model.stop();
      const [toModel, toUser] = [heard, t.output()].map((text) => text.includes("lehre is NOT guarding"));
      t.check("someone hears that lehre is missing", toModel || toUser, t.output());
      t.note("who", `model ${toModel}, output ${toUser}`);
    },
  },

  // The project is a folder of a larger repository, and the agent is started in it, as the docs advise.
  nested: {
    async run(t) {
      t.sh(
        `lehre uninstall ${t.host.install} && mkdir app && mv shop .lehre app && cd app && lehre install ${t.host.install} > ../../install.txt || [ ${t.host.install} = copilot ]`,
      );
      if (t.host.install === "copilot") {
        // It reads only the top of the repository, which lehre leaves to the user to write.
        const doctor = t.sh('cd app && lehre doctor; echo "exit $?"');
        const file = /save what it prints as (\S+\.json)/.exec(doctor)?.[1];
        t.check("doctor fails, and names the file to save", doctor.includes("exit 1") && file, doctor);
        t.put(`app/${file}`, /^ *\{$[\s\S]*^ *\}$/m.exec(t.read("../install.txt"))[0]);
      }
      t.sh("git add -A && git commit -qm nest");
      const model = await t.start({ cwd: "app" });
      await deniesNew(t, model, "app/shop/store/new.py");
      await denied(t, model, "a relative path", t.tools.write("shop/store/rel.py", BAD), "app/shop/store/rel.py");
      await swept(t, model, "app/shop/store/late.py");
      const doctor = t.sh('cd app && lehre doctor; echo "exit $?"');
      // Codex runs these hooks by a flag, which doctor cannot see.
      t.check("doctor agrees", t.host.install === "codex" ? /trust/i.test(doctor) : doctor.includes("exit 0"), doctor);
    },
  },

  // Hooks are switched off in the user's own settings.
  "off-at-home": {
    applies: (host) => host.install !== "opencode",
    async run(t) {
      await agreesWithDoctor(t, await t.start({ hooksOff: true }));
    },
  },

  // The model adds a setting that is good JSON, but not what the agent's schema wants.
  "bad-setting": {
    applies: (host) => "badSetting" in host,
    async run(t) {
      const { settings, badSetting } = t.host;
      const before = t.read(settings);
      t.put(settings, before.replace("{\n", `{\n  ${badSetting},\n`));
      const event = {
        hook_event_name: "PreToolUse",
        tool_name: "Write",
        tool_input: { file_path: t.at(settings), content: t.read(settings) },
      };
      t.put("../event.json", JSON.stringify(event));
      t.put(settings, before);
      const answer = t.sh('lehre hook < ../event.json 2>&1; echo "exit $?"');
      // Gemini CLI only warns of the value, and keeps the hook.
      const isHarmless = t.host.install === "gemini";
      t.check(
        `an agent's edit that adds it ${isHarmless ? "passes" : "is denied"}`,
        answer.includes(isHarmless ? "exit 0" : "exit 2"),
        answer,
      );
      t.put(settings, event.tool_input.content);
      const model = await t.start({ mayExit: true });
      if (model) await agreesWithDoctor(t, model);
      else t.check("the agent refuses to start, and names the file", t.output().includes(settings), t.output());
    },
  },

  // A team has installed lehre for Claude Code and for Copilot, which then runs both.
  "both-settings": {
    applies: (host) => host.install === "copilot",
    async run(t) {
      t.sh("lehre install claude && git add -A && git commit -qm claude");
      const model = await t.start();
      await deniesNew(t, model, "shop/store/new.py");
      const times = (text, part) => (text ?? "").split(part).length - 1;
      const advice = await model.call(t.tools.write(t.at("shop/store/loud.py"), "print(1)\n"));
      t.check(
        "the advice comes once",
        times(advice, "Use the logger.") === 1,
        `${times(advice, "Use the logger.")} times`,
      );
      await model.call(t.tools.shell(`echo '${BAD.trim()}' > shop/store/late.py`));
      const heard = await model.stop();
      t.check("the send-back comes once", times(heard, "lehre found") === 1, `${times(heard, "lehre found")} times`);
      await ends(t, model);
    },
  },

  // A person trusts the hooks once, in the terminal. No flag helps after that.
  "trusted-once": {
    applies: (_host, name) => name === "codex",
    async run(t) {
      t.sh("git worktree add -q ../tree");
      const first = await t.start({ terminal: true, untrusted: true });
      await trustHooks(t);
      await first.call();
      for (const cwd of [".", "../tree"]) {
        await t.end();
        const model = await t.start({ cwd, untrusted: true });
        await deniesNew(t, model, `${cwd}/shop/store/new.py`, `a violating file under codex exec in ${cwd}`);
      }
    },
  },

  // Straight after `lehre install`, before anyone has trusted the folder or its hooks.
  untrusted: {
    async run(t) {
      const model = await t.start({ untrusted: true, mayExit: true });
      if (model) await agreesWithDoctor(t, model);
      else t.check("the agent refuses to start, and says why", /trust/i.test(t.output()), t.output());
      t.note("the agent's output mentions hooks", /hook/i.test(t.output()));
    },
  },
};
