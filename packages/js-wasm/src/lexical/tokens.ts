export const Kind = {
  /** What lies before the first token and after the last. */
  None: 0,
  Word: 1,
  String: 2,
  /** A template without substitutions. */
  Template: 3,
  /** A number, a regular expression, or the end of a template or an element. */
  Value: 4,
  Punctuation: 5,
  /** A template's text, up to and with a `${`. */
  Substitution: 6,
  /** `<name`, while its attributes are being read. */
  Tag: 7,
  /** `<name`, from its children on. */
  Element: 8,
  /** The `{` of an expression in an element. */
  Container: 9,
  /** A `<` in the type arguments of a tag. */
  Angle: 10,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

const [FROM, TO, FLAGS, PARTNER, FIELDS] = [0, 1, 2, 3, 4];
const KIND_MASK = 15;
const STARTS_LINE = 16;
const NESTED = 32;

/** The tokens of a text, by index. They share one array, since a file can have ten million. */
export class Tokens {
  readonly source: string;
  /** The offsets at which line comments start. */
  readonly comments: number[] = [];
  count = 0;
  private cells: Int32Array;

  constructor(source: string) {
    this.source = source;
    this.cells = new Int32Array(FIELDS * (16 + (source.length >> 3)));
  }

  add(kind: Kind, from: number, to: number, startsLine: boolean, isNested: boolean): number {
    const at = this.count * FIELDS;
    if (at === this.cells.length) {
      const larger = new Int32Array(at * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[at + FROM] = from;
    this.cells[at + TO] = to;
    this.cells[at + FLAGS] = kind | (startsLine ? STARTS_LINE : 0) | (isNested ? NESTED : 0);
    this.cells[at + PARTNER] = this.count;
    return this.count++;
  }

  pair(opener: number, closer: number): void {
    this.cells[opener * FIELDS + PARTNER] = closer;
    this.cells[closer * FIELDS + PARTNER] = opener;
  }

  setKind(index: number, kind: Kind): void {
    this.cells[index * FIELDS + FLAGS] = (this.cell(index, FLAGS) & ~KIND_MASK) | kind;
  }

  kind(index: number): Kind {
    return (this.cell(index, FLAGS) & KIND_MASK) as Kind;
  }

  from(index: number): number {
    return this.cell(index, FROM);
  }

  to(index: number): number {
    return this.cell(index, TO);
  }

  text(index: number): string {
    return this.source.slice(this.from(index), this.to(index));
  }

  /** The text of a word, unless it follows a dot: there, no word has a meaning of its own. */
  keyword(index: number): string {
    return this.kind(index) === Kind.Word && this.text(index - 1) !== "." ? this.text(index) : "";
  }

  /** The other end of a bracket, a substitution or an element. Any other token is its own partner. */
  partner(index: number): number {
    return this.cell(index, PARTNER);
  }

  startsLine(index: number): boolean {
    return (this.cell(index, FLAGS) & STARTS_LINE) !== 0;
  }

  isNested(index: number): boolean {
    return (this.cell(index, FLAGS) & NESTED) !== 0;
  }

  private cell(index: number, field: number): number {
    return index < 0 || index >= this.count ? 0 : (this.cells[index * FIELDS + field] ?? 0);
  }
}
