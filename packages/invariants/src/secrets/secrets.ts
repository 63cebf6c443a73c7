import { isRecord } from "@lehre/schema";
import { isSecret, type Kind, kindOf } from "./names.ts";
import { credentialsIn } from "./shapes.ts";
import { KnownValues } from "./values.ts";

export const HIDDEN = "[hidden]";
// Among thousands of short codes, one would equal every id.
const MIN_LEARNED_LENGTH = 6;
const MAX_DEPTH = 8;
const MAX_LEARNED_DEPTH = 64;
const MAX_NAME_LENGTH = 200;
const MAX_NAMES = 10_000;
const SIZE = /^\[\d+ (?:characters|items|keys)\]$/;

type Scalar = string | number | bigint;

function isScalar(value: unknown): value is Scalar {
  return typeof value === "string" || typeof value === "number" || typeof value === "bigint";
}

/** Takes setup values and credentials out of all that is shown or saved: by value, by name and by shape. */
export class Secrets {
  private readonly whole = new Set<string>();
  private readonly known = new KnownValues();
  /** Most runs show nothing, so values are indexed only when a text needs it. */
  private readonly unindexed: string[] = [];
  private readonly kinds = new Map<string, Kind>();

  constructor(setup: Iterable<string>) {
    for (const value of setup) this.add(value);
  }

  /** From now on this is hidden wherever it stands. */
  add(value: string): void {
    if (value === "" || this.whole.has(value)) return;
    this.whole.add(value);
    this.unindexed.push(value);
  }

  /** Remembers what stands under a name like `token`, as the app may repeat it under any other. */
  learn(json: unknown, name = ""): void {
    this.visit(json, name, 0, (value, under) => {
      if (isSecret(this.kindOf(under), value) && String(value).length >= MIN_LEARNED_LENGTH) this.add(String(value));
    });
  }

  /** The same for what has the shape of a credential. That is too slow for every answer of a search. */
  learnShapes(json: unknown): void {
    this.visit(json, "", 0, (value) => {
      if (typeof value !== "string") return;
      for (const span of credentialsIn(value)) this.learn(value.slice(...span), "secret");
    });
  }

  /** Remembers a header that proves who is asking, with its parts: a token after its scheme, cookies, a password. */
  learnAuth(header: string): void {
    const [, scheme = "", rest = header] = /^([A-Za-z]+) (.+)/.exec(header) ?? [];
    const parts = rest.split(/[;,\s]+/).map((part) => part.replace(/^[\w.-]+=(?=[^=])/, ""));
    if (
      /^basic$/i.test(scheme) &&
      /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2,3}|[A-Za-z\d+/]{2}[A-Za-z\d+/=]=)?$/.test(rest)
    )
      parts.push(atob(rest).replace(/^[^:]*:/, ""));
    this.learn([rest, ...parts], "secret");
  }

  inText(text: string): string {
    if (this.whole.has(text)) return HIDDEN;
    for (const value of this.unindexed.splice(0)) this.known.add(value);
    let [shown, done] = ["", -1];
    for (const [start, end] of [...this.known.spansIn(text), ...credentialsIn(text)].sort(([a], [b]) => a - b)) {
      if (start > done) shown += text.slice(Math.max(done, 0), start) + HIDDEN;
      done = Math.max(done, end);
    }
    return shown + text.slice(Math.max(done, 0));
  }

  /** Plain JSON, cut off below some depth. What stands under a name like `token` is hidden whoever's it is. */
  inValue(value: unknown, name = "", depth = 0): unknown {
    if (typeof value === "string" && (value === "" || value === "…" || SIZE.test(value))) return value;
    if (isScalar(value) && isSecret(this.kindOf(name), value)) return HIDDEN;
    if (typeof value === "number") return String(value).length > 3 && this.whole.has(String(value)) ? HIDDEN : value;
    if (isScalar(value)) return this.inText(String(value));
    if (typeof value === "object" && value !== null && depth >= MAX_DEPTH) return "…";
    if (Array.isArray(value)) return value.map((item) => this.inValue(item, name, depth + 1));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        this.inText(key),
        this.inValue(item, this.nameBelow(name, key), depth + 1),
      ]),
    );
  }

  private visit(json: unknown, name: string, depth: number, see: (value: Scalar, name: string) => void): void {
    if (isScalar(json)) see(json, name);
    else if (depth > MAX_LEARNED_DEPTH) return;
    else if (Array.isArray(json)) for (const item of json) this.visit(item, name, depth + 1, see);
    else if (isRecord(json))
      for (const key of Object.keys(json)) this.visit(json[key], this.nameBelow(name, key), depth + 1, see);
  }

  /** `token.value` is a secret, and `token.balance` is none. */
  private nameBelow(name: string, key: string): string {
    const own = key.slice(-MAX_NAME_LENGTH);
    return this.kindOf(name) === "plain" ? own : `${name.slice(0, MAX_NAME_LENGTH)}.${own}`;
  }

  private kindOf(name: string): Kind {
    const kind = this.kinds.get(name) ?? kindOf(name);
    if (this.kinds.size < MAX_NAMES) this.kinds.set(name, kind);
    return kind;
  }
}
