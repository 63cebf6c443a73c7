import { PythonModules } from "@lehre/python-wasm/modules";
import { AT_ROOT, type Files, loadRuleset, type Rule, type Ruleset, resolvePath } from "@lehre/schema";
import type { Migration } from "../migration.ts";
import { CONTRACTS, type Draft } from "./contracts.ts";
import { ModuleExpressions } from "./modules.ts";
import { CannotCarry, Options } from "./options.ts";

type Values = Readonly<Record<string, unknown>>;

export interface ImportLinterConfig {
  readonly source: string;
  readonly session: Values;
  readonly contracts: readonly Values[];
}

/** The rules that say what the contracts say, as they are to be written, apart from those that the ruleset has. */
export async function importLinterRules(
  config: ImportLinterConfig,
  ruleset: Ruleset,
  files: Files,
): Promise<{ rules: object[]; version: number; migration: Migration }> {
  const session = new Options(config.session, ["include_external_packages", "contract_types", "contracts"]);
  const rootPackages = [...session.list("root_package"), ...session.list("root_packages")];
  const roots = ruleset.roots.map((folder) => resolvePath("", folder));
  const modules = new ModuleExpressions(await PythonModules.of(files, roots), await files.files(), rootPackages);
  const ignoresTypeOnly = session.text("exclude_type_checking_imports").toLowerCase() === "true";
  const missed = [
    ...(rootPackages.length === 0 ? ["the configuration names no root_package"] : []),
    ...rootPackages
      .filter((name) => !modules.rootPackages.includes(name))
      .map((name) => `the root package ${name} is under no source root; add its parent folder to "roots"`),
    ...session.leftOver().map((key) => `the option ${key} has no equivalent`),
  ];

  const rules: object[] = [];
  const [added, present, notes]: [string[], string[], string[]] = [[], [], []];
  for (const [index, values] of config.contracts.entries()) {
    const options = new Options(values, ["id", "unmatched_ignore_imports_alerting"]);
    const name = options.text("name") || `contract ${index + 1}`;
    try {
      const fix = options.text("broken_contract_guidance") || undefined;
      for (const { part, check } of draftsOf(options, modules, ignoresTypeOnly)) {
        const source = `The import-linter contract "${name}"${part ? ` (${part})` : ""}`;
        const rule = {
          id: "",
          title: name,
          severity: "blocking",
          sourceMode: "scaffolded-default",
          authority: { source },
          rationale: name,
          fix,
          check,
        };
        const { check: meaning } = loaded({ ...rule, id: "draft" });
        // A rule that a person has edited since is still this contract's.
        const same = ruleset.rules.find(
          (old) => old.authority?.source === source || JSON.stringify(old.check) === JSON.stringify(meaning),
        );
        rule.id = same?.id ?? freeId(`${name} ${part ?? ""}`, [...ruleset.rules.map(({ id }) => id), ...added]);
        (same ? present : added).push(rule.id);
        if (!same) rules.push(rule);
        else if (JSON.stringify(same.check) !== JSON.stringify(meaning))
          notes.push(`rule ${same.id} differs from its contract; remove it and migrate again to renew it`);
      }
      missed.push(...options.leftOver().map((key) => `"${name}": the option ${key} has no equivalent`));
    } catch (error) {
      if (!(error instanceof CannotCarry)) throw error;
      missed.push(`"${name}": ${error.message}`);
    }
  }
  notes.push(
    ...[...modules.expanded].map(
      (expression) => `${expression} became the modules that match it today; add new ones to the ruleset`,
    ),
    ...[...modules.widened].map((expression) => `${expression} became a pattern, whose * also matches across folders`),
  );
  return {
    rules,
    // An older lehre must refuse a pattern that it would take to match nothing.
    version: Math.max(ruleset.version, JSON.stringify(rules).includes(AT_ROOT) ? 3 : 2),
    migration: { passed: missed.length === 0, source: config.source, added, present, not_carried: missed, notes },
  };
}

function draftsOf(options: Options, modules: ModuleExpressions, ignoresTypeOnly: boolean): Draft[] {
  const type = options.text("type");
  const contract = CONTRACTS.get(type);
  if (!contract) throw new CannotCarry(`lehre has no equivalent of the type ${JSON.stringify(type)}`);
  const ignored = options.list("ignore_imports").flatMap((entry) => {
    const [importer = "", imported] = entry.split("->").map((side) => side.trim());
    if (!imported) throw new CannotCarry(`${JSON.stringify(entry)} in ignore_imports has no ->`);
    const targets = modules.isFirstParty(imported)
      ? modules.paths(imported, false)
      : [`${imported.replace(/\.\*+$/, "")}.*`];
    return modules.paths(importer, false).flatMap((from) => targets.map((to) => ({ from, to })));
  });
  const drafts = contract(options, modules);
  if (drafts.length === 0) throw new CannotCarry("it leaves nothing to check: its modules overlap, or are too few");
  return drafts.map(({ part, check: { ignore: own = [], ...check } }) => {
    const ignore = [...own, ...ignored];
    const edges = { ...(ignoresTypeOnly && { typeOnly: "ignore" }), ...(ignore.length > 0 && { ignore }) };
    return { part, check: check.kind === "require-location" ? check : { ...check, ...edges } };
  });
}

function loaded(rule: object): Rule {
  const result = loadRuleset(JSON.stringify({ version: 2, provenance: "lehre", mode: "brownfield", rules: [rule] }));
  const [first] = result.status === "loaded" ? result.value.rules : [];
  if (!first) throw new CannotCarry("it matches no module of the tree");
  return first;
}

function freeId(words: string, taken: readonly string[]): string {
  const stem = (
    words
      .normalize("NFD")
      .replace(/\p{Mark}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ["contract"]
  ).join("-");
  let id = stem;
  for (let count = 2; taken.includes(id); count++) id = `${stem}-${count}`;
  return id;
}
