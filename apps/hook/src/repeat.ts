import { COPY_VARIABLE, HOSTS, type Protocol, type Request } from "@lehre/hosts";
import { copilotHasOwnHook } from "@lehre/node/guard";

/** Copilot runs Claude Code's settings beside its own. Whether a call that names no host is also made by another entry. */
export async function isRepeat(
  protocol: Protocol,
  { kind }: Request,
  env: Readonly<Record<string, string | undefined>>,
): Promise<boolean> {
  const folder = env.COPILOT_PROJECT_DIR;
  if (!folder || protocol !== HOSTS.copilot.protocol) return false;
  if (env[COPY_VARIABLE]) return true;
  const purpose = kind === "write" ? "writes" : kind;
  return (
    (purpose === "writes" || purpose === "shell" || purpose === "start" || purpose === "stop") &&
    copilotHasOwnHook(folder, purpose)
  );
}
