import { childrenOf, type Node } from "./tree.ts";

const EACH = Symbol("each");
type Path = readonly (string | number | typeof EACH)[];
/** How much of the value at the end of a path counts. */
type Extent = "presence" | "size" | "truth" | "whole";
type Reader = (path: Path, extent: Extent) => void;

export interface Read {
  readonly path: Path;
  readonly extent: Extent;
}

const UNREAD = "…";

/** Every place in its values that a check can look at. Each path starts with a name. */
export function readsOf(tree: Node): Read[] {
  const reads: Read[] = [];
  function note(node: Node, variables: ReadonlyMap<string, Reader>, path: Path, extent: Extent): void {
    const inner = (child: Node, below: Path, how: Extent): void => note(child, variables, below, how);
    if (node.type === "name") {
      const variable = variables.get(node.name);
      if (variable) variable(path, extent);
      else reads.push({ path: [node.name, ...path], extent });
    } else if (node.type === "key") inner(node.owner, [node.key, ...path], extent);
    else if (node.type === "index") {
      inner(node.index, [], "whole");
      inner(node.owner, [keyIn(node.index) ?? EACH, ...path], extent);
    } else if ("element" in node) {
      const item = once((below, how) => inner(node.source, [EACH, ...below], how));
      const within = new Map(variables).set(node.variable, item);
      item([], "presence");
      if (node.condition) note(node.condition, within, [], "truth");
      note(node.element, within, path.slice(1), path.length > 0 || extent === "whole" ? extent : "presence");
    } else if (node.type === "and" || node.type === "or") for (const item of node.items) inner(item, path, extent);
    else if (node.type === "not") inner(node.operand, [], "truth");
    else if (node.type === "call" && node.name === "len") for (const item of node.items) inner(item, [], "size");
    else if (node.type === "call" && (node.name === "all" || node.name === "any"))
      for (const item of node.items) inner(item, [EACH], "truth");
    else if (node.type === "compare" && node.rest.length === 1 && node.rest[0]) {
      const [left, [comparison, right]] = [node.first, node.rest[0]];
      const isSearch = comparison === "in" || comparison === "not in";
      const key = keyIn(left);
      inner(left, [], isEmpty(right) ? "truth" : "whole");
      if (isSearch && typeof key === "string") inner(right, [key], "presence");
      else inner(right, [], !isSearch && isEmpty(left) ? "truth" : "whole");
    } else for (const child of childrenOf(node)) inner(child, [], "whole");
  }
  note(tree, new Map(), [], "truth");
  return reads;
}

/** Loops within loops would otherwise double the work at each level. */
function once(read: Reader): Reader {
  const seen = new Set<string>();
  return (path, extent) => {
    const key = JSON.stringify([path, extent]);
    if (seen.size < seen.add(key).size) read(path, extent);
  };
}

function keyIn(node: Node): string | number | undefined {
  const [sign, inner] = node.type === "minus" ? [-1, node.operand] : [1, node];
  if (inner.type !== "constant") return undefined;
  if (typeof inner.value === "bigint") return sign * Number(inner.value);
  return typeof inner.value === "string" ? inner.value : undefined;
}

function isEmpty(node: Node): boolean {
  return node.type === "constant" ? node.value === null : node.type === "list" && node.items.length === 0;
}

/** The parts of a JSON value that are read. Where only a size counts, words such as `[3 keys]` stand for the value. */
export function excerptOf(value: unknown, reads: readonly Read[]): unknown {
  const has = (extent: Extent): boolean => reads.some((read) => read.path.length === 0 && read.extent === extent);
  const deeper = reads.filter(({ path }) => path.length > 0);
  const below = (...keys: unknown[]): Read[] =>
    deeper.flatMap(({ path: [first, ...path], extent }) =>
      first === EACH || keys.includes(first) ? { path, extent } : [],
    );
  if (has("whole")) return value;
  if (deeper.length === 0 && !has("size") && !has("truth")) return UNREAD;
  if (typeof value === "string") return deeper.length > 0 || has("truth") ? value : `[${[...value].length} characters]`;
  if (typeof value !== "object" || value === null) return value;

  const size = Object.keys(value).length;
  if (deeper.length === 0) return size === 0 ? value : `[${size} ${Array.isArray(value) ? "items" : "keys"}]`;
  if (Array.isArray(value)) {
    const isSought = (item: unknown): boolean =>
      typeof item === "string" && deeper.some(({ path }) => path[0] === item);
    return value.map((item, at) => (isSought(item) ? item : excerptOf(item, below(at, at - size))));
  }
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const own = below(key);
    return own.length > 0 ? [[key, excerptOf(item, own)]] : [];
  });
  const rest = has("size") && entries.length < size ? [[UNREAD, `[${size - entries.length} keys]`]] : [];
  return Object.fromEntries([...entries, ...rest]);
}
