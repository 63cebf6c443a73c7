import { type AppOptions, LehreError } from "@lehre/node";
import { type Command, Option } from "commander";
import { count, repeated } from "./context.ts";

export type AppFlags = Omit<AppOptions, "setup"> & { readonly setup?: readonly string[] };

/** For every command that may need the running app. */
export function withApp(command: Command, { canConnect = true } = {}): Command {
  command.optionsGroup("The app:").option("--start <command>", "a command that serves the app on the port in PORT");
  if (canConnect) {
    command
      .addOption(new Option("--base-url <url>", "where the app is running already").conflicts("start"))
      .option("--allow-remote", "let that be another machine; the requests are real and destructive");
  }
  return command
    .option("--model <file>", "the model (default: .lehre/model.yaml or rook/rook.yaml)")
    .option(
      "--setup <name[=value]>",
      "a value for the model's env, or one to take from the environment; may be repeated",
      repeated,
    )
    .option("--start-seconds <n>", "how long it may take to become healthy (default: 30)", count)
    .option("--request-seconds <n>", "how long it may take to answer (default: 10)", count)
    .optionsGroup("Options:");
}

export function appOf({
  model,
  start,
  baseUrl,
  allowRemote,
  startSeconds,
  requestSeconds,
  setup = [],
}: AppFlags): AppOptions & Required<Pick<AppOptions, "setup">> {
  const values = setup.map((entry) => {
    const [, name, given] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(entry) ?? [];
    // Whatever was typed instead may be the secret itself.
    if (name === undefined) throw new LehreError("--setup takes NAME or NAME=VALUE");
    const value = given ?? process.env[name];
    if (value === undefined)
      throw new LehreError(`--setup ${name} takes its value from the environment, which has none`);
    return [name, value];
  });
  return { model, start, baseUrl, allowRemote, startSeconds, requestSeconds, setup: Object.fromEntries(values) };
}
