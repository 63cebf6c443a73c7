// Some hosts skip a project's hooks, without a word, until the person has trusted them. Only the person may do that.
import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { type CommandHost, HOSTS, type HostName } from "@lehre/hosts";
import { codexIdentity, readSettings, type Values, valueAt } from "@lehre/hosts/settings";
import { realPath, within } from "../files/paths.ts";
import { contentOf, inMainCheckout, topOf } from "./files.ts";
import { homeOf } from "./host-files.ts";
import type { LoadedEntry } from "./host-settings.ts";

/** Says why an agent that is started in `start` would skip an entry, and what to do. */
type Distrust = (entry: LoadedEntry, start: string) => string | undefined;

export const DISTRUST: Readonly<Partial<Record<HostName, Distrust>>> = { codex: byCodex, copilot: byCopilot };

function byCodex(entry: LoadedEntry): string | undefined {
  const config = personal(HOSTS.codex, "config.toml");
  const { file, isPersonal } = entry.source;
  const folder = dirname(dirname(file));
  const level = [folder, topOf(folder), inMainCheckout(topOf(folder))]
    .map((each) => valueAt(config, ["projects", each, "trust_level"]))
    .find(Boolean);
  if (level !== "trusted" && !isPersonal)
    return "Codex does not trust this project, so it skips its hooks. Start `codex` here, and trust the folder and the hooks";

  const { place, content } = codexIdentity(entry);
  const hash = `sha256:${createHash("sha256").update(content).digest("hex")}`;
  const state = [inMainCheckout(file), file]
    .map((each) => valueAt(config, ["hooks", "state", `${each}:${place}`]))
    .find(Boolean);
  if (valueAt(state, ["enabled"]) === false)
    return "this hook is turned off in Codex. Start `codex`, and turn it on in /hooks";
  return valueAt(state, ["trusted_hash"]) === hash
    ? undefined
    : "Codex skips this hook until you trust it as it is now. Start `codex` here, and trust it in /hooks";
}

function byCopilot({ source }: LoadedEntry, start: string): string | undefined {
  const optIns = [process.env.COPILOT_ALLOW_ALL, process.env.GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS];
  if (source.isPersonal || optIns.includes("true")) return undefined;
  const { trustedFolders, trusted_folders } = personal(HOSTS.copilot, "config.json");
  const folders = [trustedFolders, trusted_folders].flat().filter((folder) => typeof folder === "string");
  const places = [start, inMainCheckout(start)];
  return folders.some((folder) => places.some((place) => within(realPath(folder), place) !== undefined))
    ? undefined
    : "Copilot does not trust this folder, so it skips its hooks. Start `copilot` here, and have it remember that you trust the folder";
}

function personal(host: CommandHost, name: string): Values {
  const settings = readSettings(name, contentOf(homeOf(host), name));
  return "values" in settings ? settings.values : {};
}
