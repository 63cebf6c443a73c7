import { BrokenManifest, type Manifest, sourceRoot } from "./manifest.ts";

type Section = Record<string, string>;

/** As Python's configparser reads it. npm's INI parsers do not know its values of several lines. */
export function parseIni(text: string): Map<string, Section> {
  const sections = new Map<string, Section>();
  let section: Section | undefined;
  let open: { key: string; indent: number } | undefined;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const [line, indent] = [raw.trim(), raw.search(/\S/)];
    const fault = (message: string): BrokenManifest => new BrokenManifest(message, index + 1, indent + 1);
    const [, name] = /^\[(.+)\]/.exec(line) ?? [];
    const [, key, value = ""] = /^([^=:]+)[=:](.*)$/.exec(line) ?? [];
    if (line === "" || /^[#;]/.test(line)) continue;
    if (section && open && indent > open.indent) {
      section[open.key] += `\n${line}`;
    } else if (name !== undefined) {
      if (sections.has(name)) throw fault(`the section ${name} is there twice`);
      [section, open] = [{}, undefined];
      sections.set(name, section);
    } else if (section && key !== undefined) {
      open = { key: key.trim().toLowerCase(), indent };
      if (Object.hasOwn(section, open.key)) throw fault(`the option ${open.key} is there twice`);
      section[open.key] = value;
    } else {
      throw fault("expected a [section], an option, or an indented line of one");
    }
  }
  return sections;
}

export function readSetupCfg(text: string): Manifest {
  const sections = parseIni(text);
  const { install_requires, tests_require, package_dir } = sections.get("options") ?? {};
  const extras = Object.values(sections.get("options.extras_require") ?? {});
  return {
    own: entriesOf(sections.get("metadata")?.name, ","),
    requirements: [install_requires, tests_require, ...extras].flatMap((value) => entriesOf(value, ";")),
    packageFolders: [
      ...entriesOf(package_dir, ",").map((entry) => {
        const [name = "", folder = ""] = entry.split("=").map((side) => side.trim());
        return { package: name, folder };
      }),
      ...entriesOf(sections.get("options.packages.find")?.where, ",").map(sourceRoot),
    ],
    testRoots: wordsOf(sections.get("tool:pytest")?.pythonpath),
  };
}

/** `pytest.ini` or `tox.ini`. */
export function readPytestIni(text: string): Manifest {
  return { testRoots: wordsOf(parseIni(text).get("pytest")?.pythonpath) };
}

/** To setuptools a list has one entry to a line, or else is one line with separators. */
function entriesOf(value: string | undefined, separator: string): string[] {
  const entries = value?.split(value.includes("\n") ? "\n" : separator) ?? [];
  return entries.map((entry) => entry.trim()).filter((entry) => entry !== "");
}

/** As pytest splits a list of paths. */
export function wordsOf(value = ""): string[] {
  return (value.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ""));
}
