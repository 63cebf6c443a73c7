/** One section of import-linter's configuration. It remembers what was read, so that the rest can be listed. */
export class Options {
  private readonly values: Readonly<Record<string, unknown>>;
  private readonly unread: Set<string>;

  constructor(values: Readonly<Record<string, unknown>>, irrelevant: readonly string[]) {
    this.values = values;
    this.unread = new Set(Object.keys(values).filter((key) => !irrelevant.includes(key)));
  }

  /** A list in TOML, or one entry to a line. */
  list(key: string): string[] {
    this.unread.delete(key);
    const value = this.values[key] ?? [];
    return (Array.isArray(value) ? value.map(String) : String(value).split("\n"))
      .map((entry) => entry.trim())
      .filter((entry) => entry !== "");
  }

  text(key: string): string {
    return this.list(key).join(" ");
  }

  flag(key: string, byDefault = false): boolean {
    const text = this.text(key).toLowerCase();
    if (!["", "true", "false"].includes(text))
      throw new CannotCarry(`${key} must be true or false, not ${JSON.stringify(text)}`);
    return text === "" ? byDefault : text === "true";
  }

  required(key: string): string[] {
    const entries = this.list(key);
    if (entries.length === 0) throw new CannotCarry(`it has no ${key}`);
    return entries;
  }

  leftOver(): string[] {
    return [...this.unread];
  }
}

export class CannotCarry extends Error {}
