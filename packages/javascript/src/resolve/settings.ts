// A framework's configuration is code, which lehre does not run. Most of it is a plain object all the same.

/** A property of an object in a configuration. */
export interface Setting {
  /** The key of the object that holds it. Empty at the top. */
  readonly parent: string;
  readonly key: string;
  /** Undefined if it is anything but a plain string. */
  readonly value: string | undefined;
}

const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`|[\w$]+|\S/g;

export function settingsIn(text: string): Setting[] {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const settings: Setting[] = [];
  const open = [{ bracket: "", parent: "", key: "" }];
  for (const [at, token] of tokens.entries()) {
    const [previous, next, value, after] = [-1, 1, 2, 3].map((step) => tokens[at + step] ?? "");
    const inner = open.at(-1);
    if (!inner) break;
    if ("{[(".includes(token)) open.push({ bracket: token, parent: inner.key || inner.parent, key: "" });
    else if ("}])".includes(token)) open.pop();
    else if (inner.bracket === "{" && (previous === "{" || previous === ",") && /^[:,}]$/.test(next ?? "")) {
      inner.key = stringIn(token) ?? token;
      const isPlain = next === ":" && (after === "," || after === "}");
      settings.push({ parent: inner.parent, key: inner.key, value: isPlain ? stringIn(value) : undefined });
    }
  }
  return settings;
}

function stringIn(token = ""): string | undefined {
  return /^["'`]./s.test(token) && !token.includes("${") ? token.slice(1, -1) : undefined;
}
