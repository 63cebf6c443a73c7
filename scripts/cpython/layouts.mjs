// Seeded Python repositories, each with the sys.path that its files run under.

/** How a project can say that its code is in `lib`, and that it needs some libraries. */
const DECLARATIONS = [
  (needs) => pyproject(needs, '[tool.setuptools.packages.find]\nwhere = ["lib"]'),
  (needs) => pyproject(needs, '[tool.setuptools]\npackage-dir = { "" = "lib" }'),
  (needs, name) => pyproject(needs, `[tool.hatch.build.targets.wheel]\npackages = ["lib/${name}"]`),
  (needs) => pyproject(needs, '[tool.pdm.build]\npackage-dir = "lib"'),
  (needs) => pyproject(needs, '[tool.uv.build-backend]\nmodule-root = "lib"'),
  (needs) => pyproject(needs, '[tool.maturin]\npython-source = "lib"'),
  (needs, name) => ({
    "pyproject.toml": `[tool.poetry]\npackages = [{ include = "${name}", from = "lib" }]
[tool.poetry.group.dev.dependencies]\n${needs.map((each) => `"${each}" = "*"`).join("\n")}`,
  }),
  (needs) => ({ "setup.cfg": `[options]\npackage_dir =\n  =lib\ninstall_requires =\n  ${needs.join("\n  ")}` }),
  (needs) => ({
    "setup.py": `from setuptools import setup\nNEEDS = ${JSON.stringify(needs)}
setup(package_dir={"": "lib"}, install_requires=NEEDS)`,
  }),
];

/** The same for the roots that need no word. */
const CONVENTIONS = [
  (needs) => pyproject(needs, ""),
  (needs) => ({ "pyproject.toml": `[dependency-groups]\ndev = ${JSON.stringify(needs)}` }),
  (needs) => ({ "setup.cfg": "", "requirements/base.txt": needs.map((each) => `${each}>=1 # why`).join("\n") }),
  (needs) => ({ "setup.cfg": "", Pipfile: `[packages]\n${needs.map((each) => `"${each}" = "*"`).join("\n")}` }),
];

function pyproject(needs, more) {
  return { "pyproject.toml": `[project]\ndependencies = ${JSON.stringify(needs)}\n${more}` };
}

const EXTEND = '__path__ = __import__("pkgutil").extend_path(__path__, __name__)';
const LIBRARIES = {
  Alembic: ["alembic/__init__.py", "alembic/config.py"],
  redis: ["redis/__init__.py", "redis/client.py"],
  PyYAML: ["yaml/__init__.py", "yaml/loader.py"],
  "google-cloud-storage": ["google/cloud/storage/__init__.py"],
  "acme.auth": ["acme/auth/__init__.py", "acme/auth/keys.py"],
};
const STANDARD = ["logging", "logging.config", "email.utils", "http", "json", "time", "os"];
/** Folders without `__init__.py` that are called as something else is. */
const DECOYS = ["alembic/env.py", "redis/client.py", "email/utils.py", "logging/mine.py", "yaml/check.py"];

/** `path` gives the entries for one importer, with null for the standard library and `..` for what is installed. */
export function layout(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (values) => values[Math.floor(random() * values.length)];
  const some = (values, share = 0.5) => values.filter(() => random() < share);

  const needs = some(Object.keys(LIBRARIES), 0.7);
  const installed = Object.fromEntries(needs.flatMap((name) => LIBRARIES[name]).map((path) => [path, ""]));
  const files = {};
  const put = (folder, contents) => {
    for (const [path, text] of Object.entries(contents)) files[[folder, path].filter(Boolean).join("/")] = text;
  };
  const empty = (paths) => Object.fromEntries(paths.map((path) => [path, ""]));
  const sharedInit = pick([undefined, EXTEND]);
  const projects = pick([[""], ["backend"], ["", "plugins/mail"], ["libs/a", "libs/b", "app"]]).map((folder, at) => {
    const [name, base] = [`shop${at}`, pick(["", "src", "lib", "lib"])];
    const root = [folder, base].filter(Boolean).join("/");
    put(folder, pick(base === "lib" ? DECLARATIONS : CONVENTIONS)(needs, name));
    if (at === 0) put(folder, empty(some(DECOYS)));
    const inPackage = ["web/view.py", "db.py", ...some(["db/__init__.py", "web/http.py", "web/json.py", "db.pyi"])];
    put([root, name].filter(Boolean).join("/"), {
      ...empty([...inPackage, ...some(["__init__.py", "web/__init__.py"], 0.8)]),
      ...(random() < 0.3 && { "web/setup.py": "def wire(): pass" }),
    });
    put(root, empty(some([`google/cloud/own${at}/api.py`, `single${at}.py`])));
    if (random() < 0.6)
      put(root, { ...empty([`acme/part${at}/x.py`]), ...(sharedInit && { "acme/__init__.py": sharedInit }) });
    if (base !== "lib" && folder !== "") put(root, empty(some(["json.py", "time.py"], 0.2)));
    return { folder, root };
  });
  put("tools", empty(["run.py", ...some(["helper.py", "steps/first.py"], 0.7)]));
  const hasSrc = Object.keys(files).some((path) => path.startsWith("src/"));
  if (!hasSrc) put("src", empty(some(["__init__.py"]).flatMap((init) => [init, "logging.py", "config.py"])));

  const isIn = (path, folder) => folder === "" || path.startsWith(`${folder}/`);
  const roots = projects.map(({ root }) => root);
  const path = (importer) => {
    const own = projects.findLast(({ root }) => isIn(importer, root));
    // Python starts in the importer's own root. Every other project is installed in editable mode.
    return [
      ...(importer === "tools/run.py" ? ["tools"] : []),
      own?.root ?? "",
      own?.folder ?? "",
      "",
      null,
      "..",
      ...roots,
    ];
  };

  const nameUnder = (root, file) => file.slice(root === "" ? 0 : root.length + 1).replace(/(\/__init__)?\.pyi?$/, "");
  const sources = Object.keys(files).filter((file) => /(?<!setup)\.py$/.test(file));
  const names = new Set([
    ...STANDARD,
    ...[
      ...Object.keys(installed).map((file) => nameUnder("", file)),
      ...sources.flatMap((file) =>
        ["", "tools", ...roots].filter((it) => isIn(file, it)).map((it) => nameUnder(it, file)),
      ),
    ].map((name) => name.replaceAll("/", ".")),
  ]);
  // Which of its `__init__.py` files runs is up to the order of installation.
  names.delete("acme");
  const statements = [...names].flatMap((name) => [
    `import ${name}`,
    `from ${name} import Thing`,
    ...(name.includes(".") ? [`from ${name.replace(/\.(\w+)$/, " import $1")}`] : []),
  ]);
  statements.push("from . import db", "from .. import db", "from ..part0 import x", "from ..auth import keys");
  const importers = sources.filter((file) => /(?:view|run|x|api)\.py$|^src\/config/.test(file));
  for (const file of importers) files[file] = some(statements, 0.6).join("\n");
  return { files, installed, roots, path };
}
