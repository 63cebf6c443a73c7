import { join } from "node:path";
import { HOST_NAMES, HOSTS } from "@lehre/hosts";
import { OWN_FILES } from "@lehre/hosts/settings";
import { causeOf } from "@lehre/schema";
import { exists } from "../files/read.ts";
import { ignoredByGit } from "../git/files.ts";
import { requireBaseline, requireRuleset } from "../project/documents.ts";
import type { Location } from "../project/location.ts";
import { bindsHere, openLocks } from "../scope/locks.ts";
import { diagnoseGit } from "./git-doctor.ts";
import { diagnoseHost } from "./host-doctor.ts";
import type { Diagnosis } from "./results.ts";
import { diagnoseWorkflow } from "./workflow-doctor.ts";

/** `start` is where an agent would be started. */
export async function doctor(location: Location, start: string): Promise<Diagnosis> {
  const { root } = location;
  const hosts = HOST_NAMES.map((name) => diagnoseHost(root, name, start));
  const repository = [diagnoseGit(root), await diagnoseWorkflow(root)];
  const problems = [() => requireRuleset(location), () => requireBaseline(root)].flatMap((load) => {
    try {
      load();
      return [];
    } catch (error) {
      return causeOf(error);
    }
  });
  const files = hosts.flatMap(({ host, installed }) => (installed ? HOSTS[host].file : []));
  const launchers = [...new Set([...OWN_FILES.keys(), ...files])].filter((path) => exists(join(root, path)));
  for (const path of (await ignoredByGit(root, launchers)) ?? [])
    problems.push(`git ignores ${path}, so teammates will not have it`);
  const isSound = [...hosts, ...repository].every(({ checks }) => checks.every(({ state }) => state !== "unguarded"));
  const binds = await bindsHere(root);
  const locks = openLocks(root);
  for (const { slug, fault } of locks.filter((lock) => lock.fault && binds(lock)))
    problems.push(`line ${slug} cannot be used: ${fault}`);
  const notes = locks
    .filter((lock) => !binds(lock))
    .map((lock) => `line ${lock.slug} is open on branch ${lock.branch}, so its scope does not hold here`);
  return {
    passed:
      isSound && problems.length === 0 && hosts.some(({ checks }) => checks.some(({ state }) => state === "guarded")),
    problems,
    notes,
    hosts,
    repository,
  };
}
