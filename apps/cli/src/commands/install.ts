import { INSTALL_TARGETS, type InstallTarget } from "@lehre/node";
import { diagnosisText, installationText } from "@lehre/report";
import { Argument } from "commander";
import { type Context, type JsonOption, projectOf, reporting } from "../context.ts";
import { CLEAN, FAILED, show } from "../terminal.ts";

const hostArgument = (): Argument => new Argument("<host>", "where lehre is to run").choices(INSTALL_TARGETS);

export function addInstall(context: Context): void {
  reporting(context, "install", "add lehre to a coding agent's settings in this project", ["lehre install claude"])
    .addArgument(hostArgument())
    .action(async (target: InstallTarget, { json }: JsonOption) => {
      show(await (await projectOf(context)).install(target), json, installationText);
    });
}

export function addUninstall(context: Context): void {
  reporting(context, "uninstall", "take out what install added", ["lehre uninstall claude"])
    .addArgument(hostArgument())
    .action(async (target: InstallTarget, { json }: JsonOption) => {
      show(await (await projectOf(context)).uninstall(target), json, installationText);
    });
}

export function addDoctor(context: Context): void {
  reporting(context, "doctor", "run the installed hooks, and show what is and is not guarded", ["lehre doctor"]).action(
    async ({ json }: JsonOption) => {
      const diagnosis = await (await projectOf(context)).doctor();
      show(diagnosis, json, diagnosisText);
      context.exitWith(diagnosis.passed ? CLEAN : FAILED);
    },
  );
}
