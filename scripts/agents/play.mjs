// Plays one scenario: a scratch project, the agent, and the scripted model between them.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSTS } from "./hosts.mjs";
import { SYSTEM_PATH } from "./isolation.mjs";
import { MAIN, startMock } from "./mock.mjs";
import { FILES } from "./project.mjs";

const { LEHRE_BIN, AGENTS_DIR, RECORD, VERBOSE, LIMIT_S = "420" } = process.env;

function putFile(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

/** A committed git project with lehre installed, in a HOME of its own. */
function makeScratch(dir, host, records) {
  fs.rmSync(dir, { recursive: true, force: true });
  const [project, home, bin, tmp] = ["home/project", "home", "bin", "tmp"].map((name) => path.join(dir, name));
  for (const folder of [project, home, bin, tmp]) fs.mkdirSync(folder, { recursive: true });
  const log = path.join(dir, "hook.log");
  if (records)
    putFile(
      path.join(bin, "lehre"),
      `#!/bin/bash\nset -o pipefail\n[ "$1" = hook ] || exec node "${LEHRE_BIN}" "$@"\necho >> "${log}"\ntee -a "${log}" | node "${LEHRE_BIN}" "$@" | tee -a "${log}"\n`,
      0o755,
    );
  else fs.symlinkSync(LEHRE_BIN, path.join(bin, "lehre"));
  const env = {
    HOME: home,
    TMPDIR: tmp,
    PATH: `${bin}:${SYSTEM_PATH}`,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    TERM: "dumb",
  };
  putFile(
    path.join(home, ".gitconfig"),
    "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n",
  );
  for (const [file, content] of Object.entries(FILES)) putFile(path.join(project, file), content);
  const sh = (command, cwd = project) =>
    execFileSync("sh", ["-c", command], { cwd, env, encoding: "utf8", stdio: "pipe" });
  sh(`git init -q && lehre install ${host.install} && git add -A && git commit -qm start`);
  return { project, home, env, sh };
}

export async function play(scenario, hostName, dir, cache) {
  const host = HOSTS[hostName];
  const { project, home, env, sh } = makeScratch(dir, host, RECORD || scenario.records);
  const [lines, reasons] = [[], []];
  const brief = (text) => JSON.stringify(String(text).replaceAll(dir, "").slice(0, 500));
  const outputFile = path.join(dir, "agent.log");
  const socket = path.join(dir, "tmux");
  const tmux = (...args) => execFileSync("tmux", ["-S", socket, ...args], { env, encoding: "utf8" });
  let [passed, mock, agent, pane, exited] = [true];

  const modelOf = (conversation) => {
    const step = async (action) => {
      const news = await conversation.step(action);
      fs.appendFileSync(path.join(dir, "transcript.txt"), `>>> ${JSON.stringify(action)}\n${news}\n\n`);
      if (VERBOSE && action) lines.push(`>>> ${brief(JSON.stringify(action))}`, `<<< ${brief(news)}`);
      return news;
    };
    return {
      /** Calls a tool, and returns what the model reads next. */
      async call(action) {
        const news = await step(action);
        if (news === null)
          throw new Error(
            `the agent ended at ${action ? brief(JSON.stringify(action)) : "its start"}; see ${outputFile}`,
          );
        return news;
      },
      attempt: step,
      /** Ends the turn. Returns null if the agent exits, or else what it is sent back with. */
      stop: () => step({ text: "Done." }),
      answer: (action) => conversation.current.answer(action),
      request: () => conversation.current.source,
    };
  };

  const t = {
    host,
    hostName,
    tools: host.tools,
    dir,
    project,
    home,
    sh,
    at: (file) => path.resolve(project, file),
    read: (file) => (fs.existsSync(t.at(file)) ? fs.readFileSync(t.at(file), "utf8") : null),
    put: (file, content) => putFile(t.at(file), content),
    output: () => fs.readFileSync(outputFile, "utf8"),
    end,
    keys: (...keys) => tmux("send-keys", ...keys),
    /** What the terminal shows, once it matches or the time is up. */
    async screen(pattern = /^/, seconds = 60) {
      for (const until = Date.now() + seconds * 1000; ; await sleep(1000)) {
        const text = tmux("capture-pane", "-p", "-J")
          .replace(/ +$/gm, "")
          .replace(/\n{2,}/g, "\n");
        fs.writeFileSync(path.join(dir, "screen.txt"), text);
        if (pattern.test(text) || Date.now() > until) return text;
      }
    },
    note: (what, text) => lines.push(`note ${what}: ${brief(text)}`),
    /** For a check that the host leaves lehre no way to meet. The scenario is then not counted as passed. */
    impossible(reason) {
      reasons.push(reason);
    },
    check(what, holds, seen = "") {
      passed &&= Boolean(holds);
      lines.push(holds ? `ok   ${what}` : `BAD  ${what}: ${brief(seen)}`);
    },
    /** Starts the agent, and returns the model once it is asked for its first move. */
    async start({ cwd = ".", args: more = [], mayExit, ...options } = {}) {
      mock = await startMock(path.join(dir, "requests.jsonl"));
      // What an earlier start left in HOME stays.
      const put = (file, content) => fs.existsSync(path.join(home, file)) || putFile(path.join(home, file), content);
      const launch = host.launch({ url: mock.url, prompt: `${MAIN} Do the work.`, project, put, cache, ...options });
      const output = fs.openSync(outputFile, "a");
      const command = [path.join(AGENTS_DIR, "node_modules", launch.bin), ...launch.args, ...more];
      const [program, ...args] = options.terminal ? ["tmux", "-S", socket, "-D"] : command;
      agent = spawn(program, args, {
        cwd: t.at(cwd),
        env: { ...env, PWD: t.at(cwd), ...launch.env },
        stdio: ["ignore", output, output],
        detached: true,
      });
      if (options.terminal) {
        while (!fs.existsSync(socket)) await sleep(200);
        tmux(
          "set",
          "-g",
          "remain-on-exit",
          "on",
          ";",
          "new-session",
          "-d",
          "-x",
          "160",
          "-y",
          "120",
          "-c",
          t.at(cwd),
          ...command,
        );
        pane = Number(tmux("display-message", "-p", "#{pane_pid}"));
      }
      const timer = setTimeout(() => {
        t.check(`the agent ends within ${LIMIT_S} s`, false);
        end();
      }, LIMIT_S * 1000);
      exited = new Promise((done) => agent.on("exit", done).on("error", done)).then(() => {
        clearTimeout(timer);
        mock.close();
      });
      const model = { ...modelOf(mock.main), sub: modelOf(mock.sub) };
      if (options.terminal) return model;
      if (mayExit) return (await model.attempt()) === null ? null : model;
      await model.call();
      return model;
    },
  };
  /** Ends the process groups that start() made. */
  async function end() {
    for (const pid of [pane, agent?.pid].filter(Boolean)) {
      try {
        process.kill(-pid, "SIGKILL");
      } catch {}
    }
    [pane, agent] = [];
    await exited;
  }

  try {
    await scenario.run(t);
  } catch (error) {
    t.check("the scenario runs to its end", false, error.message);
  }
  await end();
  return { passed, lines, reasons };
}
