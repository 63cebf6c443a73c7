/** Why the result of an edit cannot be rebuilt. */
export interface Unknown {
  readonly unknown: string;
}

/** A file's text, or null for no file. */
export type Text = string | null | Unknown;

export interface Disk {
  exists(path: string): boolean;
  /** The absolute paths of the files of this name below a folder, without those that git ignores. */
  filesNamed(folder: string, name: string): string[];
}

/** One file that a tool call would change. */
export interface Edit {
  readonly file: string;
  /** `read` gives any file as the call's earlier edits left it, and `readSaved` as it is on the disk. */
  result(read: (file: string) => Text, readSaved: (file: string) => Text): Text;
  /** The edit that is really made, if the host may write to another file than the one named. */
  repaired?(disk: Disk): Edit | Unknown;
}

export interface ShellCall {
  readonly kind: "shell";
  readonly command: string;
  readonly cwd: string;
  readonly dialect: "posix" | "powershell";
}

export interface Stop {
  readonly kind: "stop";
  /** Whether the agent has just been sent back. Undefined if the host cannot tell. */
  readonly again: boolean | undefined;
  /** The host may show no notice, so the agent has to tell the user. */
  readonly hidesNotices?: boolean;
}

/** What an event asks of lehre, whichever host sent it. */
export type Request =
  | { readonly kind: "write"; readonly edits: readonly Edit[] }
  | ShellCall
  /** `continues` when the session is not new, but was resumed or has compacted its context. */
  | { readonly kind: "start"; readonly continues: boolean }
  | Stop
  | { readonly kind: "unreadable"; readonly because: string }
  | { readonly kind: "nothing" };

/** There is no "allow": some hosts would take it as leave to skip their own permission prompt. */
export type Outcome =
  | { readonly kind: "neutral" }
  | { readonly kind: "deny"; readonly text: string }
  /** A person's decision. A host that cannot ask denies, with `refusal`. */
  | { readonly kind: "ask"; readonly text: string; readonly refusal: string }
  | { readonly kind: "advise"; readonly text: string }
  /** For the agent, at a start. */
  | { readonly kind: "brief"; readonly text: string }
  /** For the agent and for the user. Either may be missing. */
  | { readonly kind: "review"; readonly sendBack?: string; readonly notice?: string };

export const NEUTRAL: Outcome = { kind: "neutral" };

export interface Reply {
  readonly exitCode: number;
  readonly json?: object;
  readonly stderr?: string;
}

export type Payload = Readonly<Record<string, unknown>>;

export interface Protocol {
  /** How sure it is that this host sent the event, or 0. The highest wins, as hosts copy each other's fields. */
  confidence(event: Payload): number;
  read(event: Payload, cwd: string): Request;
  answer(outcome: Outcome, event: Payload): Reply;
}
