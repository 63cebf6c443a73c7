export const WHY = "Layers that touch cannot be changed apart.";

export const rule = (check, more = {}) => ({
  id: "the-rule",
  severity: "blocking",
  sourceMode: "scaffolded-default",
  authority: { source: "The design notes" },
  rationale: WHY,
  check,
  ...more,
});

/** `check` is short for one blocking rule. */
export const ruleset = ({ check = undefined, ...fields } = {}) => ({
  version: 1,
  provenance: "lehre",
  mode: "brownfield",
  units: [],
  rules: check ? [rule(check)] : [],
  ...fields,
});

export const noStore = { kind: "python-import", paths: ["src/web/*"], forbid: ["src.store.*"] };
export const noPrint = { kind: "python-construct", paths: ["*.py"], forbid: ["print-call"] };
export const noPg = { kind: "js-import", paths: ["ui/*"], forbid: ["pg"] };
/** One file for each parser that the bundles leave out. Only flow-parser reads the second. */
export const BAD_SCRIPTS = {
  "ui/typed.ts": 'import "pg";\nexport enum Kind { Plain }\n',
  "ui/flow.js": 'import "pg";\nopaque type Row = {| name: ?string |};\n',
};
export const shop = { "src/store/__init__.py": "", "src/store/rows.py": "", "src/web/__init__.py": "" };
export const VIEW = "src/web/view.py";
export const BAD = "import src.store.rows\n";
