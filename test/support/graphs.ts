import { sweepOf, verdictOn } from "./memory.ts";

/** Python files from `{"web/a": "store/b glue"}`: each imports those named, one to a line. */
export const modules = (edges) =>
  Object.fromEntries(
    Object.entries(edges).map(([name, targets]) => [
      `${name}.py`,
      targets
        .split(" ")
        .filter(Boolean)
        .map((target) => `import ${target.replaceAll("/", ".")}\n`)
        .join(""),
    ]),
  );

const shown = ({ chain }) =>
  [...chain.map(({ path, line }) => `${path}:${line}`), chain.at(-1).imports].join(" ").replaceAll(".py", "");

/** Each finding as its chain. */
export async function chains(check, files, fields = {}, more = {}) {
  return (await sweepOf({ version: 2, check, ...fields }, files, more)).violations.map(shown);
}

export async function chainsAdded(check, files, writes, more = {}) {
  return (await verdictOn({ version: 2, check }, files, writes, more)).findings.map((finding) =>
    finding.chain ? shown(finding) : `${finding.rule_id} ${finding.path}`,
  );
}
