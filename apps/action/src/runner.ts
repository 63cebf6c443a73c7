// How a GitHub runner passes things to a step, and takes them back.
import { appendFileSync } from "node:fs";
import { LehreError } from "@lehre/node";

/** A runner keeps the hyphens of a name. `action.yml` cannot, as some shells drop such variables. */
export function input(name: string): string | undefined {
  const variable = `INPUT_${name.toUpperCase()}`;
  return (process.env[variable] || process.env[variable.replaceAll("-", "_")])?.trim() || undefined;
}

export function choice<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
  const given = input(name);
  const value = values.find((each) => each === given?.toLowerCase());
  if (given !== undefined && !value)
    throw new LehreError(
      "usage",
      `the input ${name} must be one of ${values.join(", ")}, not ${JSON.stringify(given)}`,
    );
  return value;
}

export function flag(name: string): boolean {
  return choice(name, ["true", "false"]) === "true";
}

export function setOutputs(outputs: Readonly<Record<string, string | number>>): void {
  append(
    "GITHUB_OUTPUT",
    Object.entries(outputs)
      .map(([name, value]) => `${name}=${value}`)
      .join("\n"),
  );
}

export function addToSummary(markdown: string): void {
  if (markdown !== "") append("GITHUB_STEP_SUMMARY", `${markdown}\n`);
}

function append(variable: string, text: string): void {
  const file = process.env[variable];
  if (file) appendFileSync(file, `${text}\n`);
}
