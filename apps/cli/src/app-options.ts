import { type AppOptions, LehreError } from "@lehre/node";
import { type Command, InvalidArgumentError, Option } from "commander";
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
    if (name === undefined) throw new LehreError("usage", "--setup takes NAME or NAME=VALUE");
    const value = given ?? process.env[name];
    if (value === undefined)
      throw new LehreError("usage", `--setup ${name} takes its value from the environment, which has none`);
    return [name, value];
  });
  return { model, start, baseUrl, allowRemote, startSeconds, requestSeconds, setup: Object.fromEntries(values) };
}

function seed(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 0.");
  return Number(text);
}

export function withSearch(command: Command, sequences: string): Command {
  return command
    .option("--seed <n>", "for the same sequences as an earlier run", seed)
    .option("--sequences <n>", `stop after this many (default: ${sequences})`, count)
    .option("--seconds <n>", "or after this long (default: 120)", count)
    .option("--concurrency <n>", "how many run at once (default: 16)", count);
}
