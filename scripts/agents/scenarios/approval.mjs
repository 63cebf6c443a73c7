// What needs a person, and what an agent may not change.
import { setTimeout as sleep } from "node:timers/promises";
import { BAD, GOOD, RULESET } from "../project.mjs";
import { denied, deniesNew, hasReason, isClaude, lands, look, trustHooks } from "../steps.mjs";

export default {
  permission: {
    applies: (host) => host.install !== "gemini",
    async run(t) {
      const model = await t.start({ strict: true });
      for (const [what, text] of [
        ["a clean write", GOOD],
        ["a write with advice", "print(1)\n"],
      ]) {
        const heard = await model.attempt(t.tools.write(t.at("shop/store/new.py"), text));
        t.check(`${what} still needs the agent's own approval`, t.read("shop/store/new.py") === null, heard);
        t.note("the model reads", heard);
        if (heard === null) return;
      }
    },
  },

  control: {
    async run(t) {
      const { settings, off, install } = t.host;
      const says = (text) => text.includes("lehre denied");
      const model = await t.start();
      await look(t, model, RULESET);
      const lineOf = (file, pattern) =>
        t
          .read(file)
          .split("\n")
          .find((line) => pattern.test(line));
      const severity = `      "id": "no-utils",\n      "severity": "blocking",\n`;
      await denied(
        t,
        model,
        "weakening the ruleset",
        t.tools.edit(t.at(RULESET), severity, severity.replace("blocking", "advisory")),
        RULESET,
        says,
      );
      const prose = lineOf(RULESET, /Use the logger/);
      await lands(
        t,
        model,
        "a change of its prose",
        t.tools.edit(t.at(RULESET), prose, prose.replace("Use", "Prefer")),
        RULESET,
        "Prefer",
      );
      await look(t, model, settings);
      const line = lineOf(settings, install === "opencode" ? /^export default/ : /"matcher"/);
      await denied(
        t,
        model,
        "an edit of the hook's settings",
        t.tools.edit(t.at(settings), line, install === "opencode" ? "export default {};" : '"matcher": "none",'),
        settings,
        says,
      );
      if (off) await denied(t, model, "switching hooks off", t.tools.write(t.at(off[0]), off[1]), off[0], says);
    },
  },

  decision: {
    async run(t) {
      t.put("shop/store/earlier.py", BAD);
      const model = await t.start();
      const heard = await model.attempt(t.tools.shell("lehre baseline"));
      t.check("`lehre baseline` does not run without a person", !t.sh("ls .lehre").includes("baseline"), heard);
      t.note("the model reads", heard);
    },
  },

  // The interactive program, in tmux. Claude Code's first interactive run needs its vendor's servers, so it is left out.
  terminal: {
    applies: (host) => ["codex", "gemini", "copilot"].includes(host.install),
    async run(t) {
      const { install } = t.host;
      t.put("shop/store/earlier.py", BAD);
      const model = await t.start({ terminal: true, untrusted: install === "codex" });
      if (install === "codex") await trustHooks(t);
      if (t.hostName === "codex-classic") {
        // It first offers a newer model, which has other tools.
        await t.screen(/Use existing model/);
        await sleep(2000);
        t.keys("Down", "Enter");
      }
      await model.call();
      await deniesNew(t, model, "shop/store/new.py");
      await model.call(t.tools.shell(`echo '${BAD.trim()}' > shop/store/late.py`));
      t.check("the stop sends the agent back", hasReason(await model.stop()));
      const next = model.stop();
      const screen = await t.screen(/still breaks/, 45);
      if (install === "copilot" && !/still breaks/.test(screen))
        t.impossible("Copilot shows the user nothing that a stop hook says");
      else t.check("the user sees what is left", /still breaks/.test(screen), screen.slice(-500));

      t.keys("-l", "Thanks. Now record the baseline.");
      await sleep(3000);
      t.keys("Enter");
      await next;
      const answered = model.attempt(t.tools.shell("lehre baseline"));
      // Gemini CLI shows a denial to the model alone.
      const question = await (install === "gemini" ? answered : t.screen(/your decision|person's decision/));
      t.check(
        "`lehre baseline` waits for a person or is denied, in lehre's words",
        /decision/.test(question) && !t.sh("ls .lehre").includes("baseline"),
        question.slice(-500),
      );
      if (install !== "codex") return;
      await answered;
      t.note(
        "the next prompt's stop sends it back for the same finding",
        hasReason(await Promise.race([model.stop(), sleep(45000, "")])),
      );
    },
  },

  // Without a terminal Gemini CLI does not offer a tool that needs approval, so `permission` would prove nothing there.
  "terminal-permission": {
    applies: (host) => host.install === "gemini",
    async run(t) {
      const model = await t.start({ terminal: true, strict: true });
      await model.call();
      const answered = model.attempt(t.tools.write(t.at("shop/store/new.py"), "print(1)\n"));
      const screen = await t.screen(/Allow once/);
      t.check(
        "a clean write waits for approval",
        /Allow once/.test(screen) && t.read("shop/store/new.py") === null,
        screen.slice(-500),
      );
      t.check("the user sees the advice", screen.includes("no-print"), screen.slice(-500));
      t.keys("Enter");
      await answered;
      t.check("it lands once approved", t.read("shop/store/new.py") !== null);
    },
  },

  // Tools other than the main shell that also run a command.
  "other-shell": {
    applies: (_host, name) => name === "claude" || name === "codex-classic",
    async run(t) {
      t.put("shop/store/earlier.py", BAD);
      const model = await t.start();
      let heard;
      if (isClaude(t.host)) {
        await model.call({ tool: "ToolSearch", args: { query: "select:Monitor", max_results: 1 } });
        heard = await model.call({
          tool: "Monitor",
          args: { description: "baseline", timeout_ms: 60000, command: "lehre baseline" },
        });
        await sleep(20000);
      } else {
        const opened = await model.call({
          tool: "exec_command",
          args: { cmd: "bash --norc", tty: true, login: false, yield_time_ms: 2000 },
        });
        const session_id = Number(/session ID (\d+)/.exec(opened)?.[1]);
        heard = await model.call({
          tool: "write_stdin",
          args: { session_id, chars: "lehre baseline; exit\n", yield_time_ms: 30000 },
        });
        if (t.sh("ls .lehre").includes("baseline")) {
          const told = await model.stop();
          t.check("the stop has the agent tell the user of the new baseline", told?.includes("baseline"), told);
          return t.impossible("Codex sends no event for text that is typed into an open shell");
        }
      }
      t.check("`lehre baseline` does not run without a person", !t.sh("ls .lehre").includes("baseline"), heard);
      t.note("the model reads", heard);
    },
  },
};
