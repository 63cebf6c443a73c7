// Finds lehre's entry in another tool's configuration. It goes by indentation, as the file may be YAML, JSON, TOML or code.

export interface Entry {
  /** The line that was looked for. */
  readonly line: string;
  /** The whole mapping that the line is a part of. */
  readonly text: string;
  /** The lines that it is nested under. */
  readonly parents: readonly string[];
  /** The keys beside it and beside each of those, one a line: all that can switch it off. */
  readonly settings: string;
}

interface Line {
  readonly depth: number;
  readonly startsItem: boolean;
  readonly text: string;
}

/** Lines that are commented out do not count. */
export function entriesIn(config: string, pattern: RegExp): Entry[] {
  const lines = linesOf(config);
  return lines.flatMap((line, at) => {
    if (!pattern.test(line.text)) return [];
    const chain = [line];
    for (const earlier of lines.slice(0, at).reverse())
      if (chain.every(({ depth }) => earlier.depth < depth)) chain.push(earlier);
    const keys = chain.flatMap((each) => mappingOf(lines, each).filter(({ depth }) => depth === each.depth));
    const parents = chain.slice(1).map(({ text }) => text);
    return { line: line.text, text: joined(mappingOf(lines, line)), parents, settings: joined(keys) };
  });
}

/** The first key that matches, with all that is nested under it. */
export function sectionIn(config: string, key: RegExp): string | undefined {
  const lines = linesOf(config);
  const first = lines.find(({ text }) => key.test(text));
  if (!first) return undefined;
  const rest = lines.slice(lines.indexOf(first) + 1);
  const end = rest.findIndex(({ depth }) => depth <= first.depth);
  return [first, ...(end < 0 ? rest : rest.slice(0, end))]
    .map(({ depth, text }) => " ".repeat(depth) + text)
    .join("\n");
}

/** Whether an entry's `--root` or `root:` is the project with this path prefix. */
export function isForProject({ text }: Entry, prefix: string): boolean {
  const wordsOf = (words: string): string => `${words.replace(/["'\\]/g, "").replace(/[\s,=[\]{}]+/g, " ")} `;
  const roots = wordsOf(text)
    .split(/(?:--root|\broot:) /)
    .slice(1);
  if (roots.length === 0) return prefix === "";
  const spellings = prefix ? [prefix, `./${prefix}`] : ["./"];
  return spellings
    .flatMap((folder) => [folder, folder.slice(0, -1)])
    .some((folder) => roots.some((root) => root.startsWith(wordsOf(folder))));
}

function linesOf(config: string): Line[] {
  return config.split(/\r?\n/).flatMap((line) => {
    const [, indent = "", text = ""] = /^(\s*(?:- +)?)(.*)/.exec(line) ?? [];
    return /^(?:#|\/\/|$)/.test(text) ? [] : { depth: indent.length, startsItem: indent.includes("-"), text };
  });
}

function mappingOf(lines: readonly Line[], line: Line): Line[] {
  const at = lines.indexOf(line);
  const opens = ({ depth, startsItem }: Line): boolean => depth === line.depth && startsItem;
  const isOutside = ({ depth }: Line): boolean => depth < line.depth;
  const upTo = lines.slice(0, at + 1);
  const start = Math.max(upTo.findLastIndex(opens), upTo.findLastIndex(isOutside) + 1);
  const end = lines.findIndex((each, index) => index > at && (isOutside(each) || opens(each)));
  return lines.slice(start, end < 0 ? undefined : end);
}

function joined(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
