import { isRecord } from "@lehre/schema";

const HIDDEN = "[hidden]";
const SECRET_NAME = /passw|secret|token(?!s)|api[-_]?key|authorization|cookie(?!s)|credential/i;
// A shorter one is hidden only where it is a whole value, or it would blot out ordinary words.
const MIN_LENGTH_IN_TEXT = 4;
const MAX_DEPTH = 8;

/** Takes setup values and credentials out of all that is shown or saved. */
export class Secrets {
  private readonly whole: ReadonlySet<string>;
  private readonly forms: readonly string[];

  constructor(setup: Iterable<string>, credentials: readonly unknown[] = []) {
    // What a login gives may also be a number or a short name, which says nothing secret.
    const tokens = credentials.filter(
      (value): value is string => typeof value === "string" && value.length >= 2 * MIN_LENGTH_IN_TEXT,
    );
    this.whole = new Set([...setup, ...tokens].filter(Boolean));
    this.forms = [...this.whole]
      .filter((secret) => secret.length >= MIN_LENGTH_IN_TEXT)
      .flatMap((secret) => [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret.replace(/\p{Surrogate}/gu, "")),
      ])
      .sort((a, b) => b.length - a.length);
  }

  inText(text: string): string {
    return this.whole.has(text) ? HIDDEN : this.forms.reduce((rest, form) => rest.replaceAll(form, HIDDEN), text);
  }

  /** Plain JSON, cut off below some depth. What stands under a name like `token` is hidden whoever's it is. */
  inValue(value: unknown, name = "", depth = 0): unknown {
    if (SECRET_NAME.test(name) && value !== null && typeof value !== "boolean") return HIDDEN;
    if (typeof value === "string") return this.inText(value);
    if (typeof value === "bigint") return this.inText(String(value));
    if (typeof value === "number") return this.forms.includes(String(value)) ? HIDDEN : value;
    if (typeof value === "object" && value !== null && depth >= MAX_DEPTH) return "…";
    if (Array.isArray(value)) return value.map((item) => this.inValue(item, name, depth + 1));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.inText(key), this.inValue(item, key, depth + 1)]),
    );
  }
}
