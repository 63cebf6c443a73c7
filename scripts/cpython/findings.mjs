// Holds the findings of `forbid-use` to what follows from the facts of uses.py.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/lehre.cjs", import.meta.url));

const CHECKS = [
  ...`os.environ logging.getLogger time.sleep datetime.datetime.now eval print open urllib.request.urlopen json.loads
    os.system os.path.join subprocess *.assertRaises *.request.user django.db.models.query_utils.Q
    django.db.models.fields.CharField django.utils.translation.gettext_lazy`
    .split(/\s+/)
    .map((name) => ({ forbid: [name] })),
  { forbid: ["Exception", "ValueError"], as: ["raise"] },
  { forbid: ["sys.modules", "*.name"], as: ["assign"], exceptIn: ["__init__"] },
  { forbid: ["warnings.warn"], unlessKeyword: ["stacklevel"] },
];

/** Gives a function from an origin and its members to each dotted name on the way through the corpus. */
function namesThrough(files) {
  const moduleOf = (path) => path.replace(/(?:\/__init__)?\.\w+$/, "").replaceAll("/", ".");
  const modules = new Map(files.filter(({ path }) => path.endsWith(".py")).map((file) => [moduleOf(file.path), file]));
  const absolute = ({ path }, written) => {
    const dots = /^\.*/.exec(written)[0].length;
    return [...(dots > 0 ? path.split("/").slice(0, -dots) : []), written.slice(dots)].filter(Boolean).join(".");
  };
  const offered = (file, name) => file?.exports.find((each) => each.name === name);

  function* inModule(module, chain, seen) {
    const [first, ...rest] = chain;
    if (seen.has(`${module} ${chain}`)) return;
    seen.add(`${module} ${chain}`);
    yield [module, ...chain].join(".").replace(/^builtins\./, "");
    const file = modules.get(module);
    if (modules.has(`${module}.${first}`)) yield* inModule(`${module}.${first}`, rest, seen);
    if (file) for (const origin of offered(file, first)?.origins ?? []) yield* names(file, origin, rest, seen);
    if (file && !offered(file, first)) yield* inStars(file, chain, seen);
  }
  function* inStars(file, chain, seen) {
    for (const star of file.stars.map((each) => absolute(file, each)))
      if (offered(modules.get(star), chain[0]) || modules.get(star)?.stars.length) yield* inModule(star, chain, seen);
  }
  function* names(file, origin, members, seen = new Set()) {
    const [kind, name, member] = origin.split(" ");
    if (kind === "import") yield* inModule(absolute(file, name), member ? [member, ...members] : members, seen);
    if (kind === "top") yield [moduleOf(file.path), name, ...members].join(".");
    if (kind !== "global") return;
    const brought = [...inStars(file, [name, ...members], seen)];
    yield* brought;
    if (!file.stars.some((star) => offered(modules.get(absolute(file, star)), name)))
      yield [name, ...members].join(".");
  }
  return names;
}

function isCounted({ as, exceptIn = [], unlessKeyword }, { roles, within, keywords }) {
  if (as && !roles.some((role) => as.includes(role))) return false;
  if (unlessKeyword && (!keywords || keywords.some((each) => each === "*" || unlessKeyword.includes(each))))
    return false;
  return !within.some((name) => exceptIn.includes(name));
}

/** Each place that may be a finding, and whether it must be: it need not if only some of its origins are banned. */
function expectedIn(files) {
  const names = namesThrough(files);
  const covers = (pattern, name) =>
    pattern.startsWith("*.") ? `${name}.`.includes(`${pattern.slice(1)}.`) : `${name}.`.startsWith(`${pattern}.`);
  const expected = new Map();
  for (const file of files) {
    for (const use of file.uses) {
      const members = use.chain.split(".").slice(1);
      const ways = (use.origins.length > 0 ? use.origins : ["local"]).map((origin) =>
        origin === "local" ? [`.${use.chain}`] : [...names(file, origin, members)],
      );
      for (const [at, check] of CHECKS.entries()) {
        if (!isCounted(check, use)) continue;
        const banned = ways.filter((way) => way.some((name) => check.forbid.some((each) => covers(each, name))));
        if (banned.length > 0) expected.set(`rule-${at} ${file.path}:${use.at}`, banned.length === ways.length);
      }
    }
  }
  return expected;
}

function sweep(folder, top) {
  const project = mkdtempSync(join(tmpdir(), "lehre-uses-"));
  try {
    const filter = (path) => /\.py[iw]?$/.test(path) || statSync(path).isDirectory();
    cpSync(folder, join(project, top), { recursive: true, filter });
    const rules = CHECKS.map((check, at) => ({
      id: `rule-${at}`,
      severity: "blocking",
      sourceMode: "scaffolded-default",
      authority: { source: "A comparison with CPython" },
      rationale: "It is here to be counted.",
      check: { kind: "forbid-use", paths: [`${top}/*`], ...check },
    }));
    const ruleset = { version: 3, provenance: "lehre", mode: "brownfield", units: [], rules };
    mkdirSync(join(project, ".lehre"));
    writeFileSync(join(project, ".lehre/ruleset.json"), JSON.stringify(ruleset));
    const options = { cwd: project, encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "inherit"] };
    return JSON.parse(spawnSync(process.execPath, [CLI, "gauge", "--json"], options).stdout);
  } finally {
    rmSync(project, { recursive: true });
  }
}

/** A folder that is a package keeps its name, so that its own absolute imports lead into it. */
export function compareFindings(folder, facts) {
  const top = existsSync(join(folder, "__init__.py")) ? basename(folder) : "corpus";
  const files = facts.map((file) => ({ ...file, path: `${top}/${relative(folder, file.path)}` }));
  const valid = new Set(files.map(({ path }) => path));
  const expected = expectedIn(files);
  const found = new Set(
    sweep(folder, top)
      .violations.filter(({ path }) => valid.has(path))
      .map(({ rule_id, path, line, column }) => `${rule_id} ${path}:${line}:${column}`),
  );
  const missed = [...expected].flatMap(([place, must]) => (must && !found.has(place) ? `missed ${place}` : []));
  const invented = [...found].flatMap((place) => (expected.has(place) ? [] : `invented ${place}`));
  const open = [...expected.values()].filter((must) => !must).length;
  return { findings: found.size, open, differences: [...missed, ...invented] };
}
