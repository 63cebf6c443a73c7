import { jsonText } from "@lehre/report";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addApprove, addReject, addRun } from "./commands/approve.ts";
import { addBaseline } from "./commands/baseline.ts";
import { addCheck } from "./commands/check.ts";
import { addExplain } from "./commands/explain.ts";
import { addGauge } from "./commands/gauge.ts";
import { addGraph, addWhy } from "./commands/graph.ts";
import { addHook } from "./commands/hook.ts";
import { addInit } from "./commands/init.ts";
import { addDoctor, addInstall, addUninstall } from "./commands/install.ts";
import { addMap } from "./commands/map.ts";
import { addMigrate } from "./commands/migrate.ts";
import { addFix, addProbe } from "./commands/probe.ts";
import { addProposals, addPropose, addReview, addTest } from "./commands/propose.ts";
import { addScope } from "./commands/scope.ts";
import { addClose, addStatus } from "./commands/units.ts";
import { addValidate } from "./commands/validate.ts";
import { type Context, examplesText } from "./context.ts";
import { CLEAN, flush, print, showError, UNUSABLE } from "./terminal.ts";

const COMMANDS = {
  "Every day:": [addGauge, addExplain, addWhy, addMap, addStatus],
  "Setting up:": [addInit, addPropose, addApprove, addBaseline, addInstall, addDoctor, addUninstall, addMigrate],
  "Working on the rules:": [addValidate, addTest, addProposals, addReview, addReject, addRun],
  "Keeping work on course:": [addScope, addClose, addProbe, addFix],
  "For other tools:": [addCheck, addGraph, addHook],
};
const EXAMPLES = [
  "lehre init                 start a ruleset",
  "lehre propose              find the rules that the code already follows",
  "lehre install claude       guard a coding agent",
  "lehre gauge                sweep the tree",
  "lehre gauge --help         show one command's options",
];
const OTHER_WORDS = /(unknown command '(?:sweep|lint|scan)')[\s\S]*/;
const EXIT_CODES =
  "\nExit codes: 0 clean, 1 a rule is violated or was not evaluated, 2 no usable ruleset or a wrong call.";

export async function runProgram(args: readonly string[]): Promise<number> {
  // `lehre gauge | head` closes the pipe early, which is no error.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  let exitCode = CLEAN;
  const program = new Command("lehre")
    .description("Holds a codebase to its architecture, whoever writes the code.")
    .version(version, "-V, --version", "print the version")
    .option("--root <folder>", "the project's root (default: the nearest with a ruleset)")
    .option("--ruleset <file>", "read the rules from this file")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError: (message, write) =>
        write(message.replace(/^error:/, "lehre:").replace(OTHER_WORDS, "$1\n(Did you mean gauge?)\n")),
    })
    .addHelpText("after", `${examplesText(EXAMPLES)}\n${EXIT_CODES}`)
    .exitOverride();
  const context: Context = {
    program,
    exitWith(code) {
      exitCode = code;
    },
  };
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(context);
  }
  program.helpCommand(true);

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    const asJson = /(?:^| )--(?:json|format[ =]json)(?: |$)/.test(args.join(" "));
    if (!(error instanceof CommanderError)) showError(error, asJson);
    else if (error.exitCode === 0) return CLEAN;
    else if (asJson) print(jsonText({ error: error.message.replace(/^error: /, ""), problems: [] }));
    return UNUSABLE;
  } finally {
    await flush();
  }
}
