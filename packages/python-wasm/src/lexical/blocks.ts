import type { Statement } from "./statement.ts";
import { Unparseable } from "./unparseable.ts";

/** Measured twice, as CPython does: indentation is sound only if it means the same at both tab sizes. */
interface Indentation {
  readonly wideTabs: number;
  readonly narrowTabs: number;
}

interface Block extends Indentation {
  readonly header: Statement | undefined;
}

const MIXED = "tabs and spaces are mixed in a way that makes the indentation ambiguous";

/** Follows indentation from one logical line to the next. */
export class Blocks {
  private current: Block = { wideTabs: 0, narrowTabs: 0, header: undefined };
  private readonly outer: Block[] = [];
  private awaitingBody: Statement | undefined;

  /** The next logical line must be indented, as the body of `header`. */
  expectBody(header: Statement): void {
    this.awaitingBody = header;
  }

  /** Returns the header of the block that a logical line at `offset` belongs to. */
  enterLine({ wideTabs, narrowTabs }: Indentation, offset: number): Statement | undefined {
    if (wideTabs > this.current.wideTabs) {
      if (!this.awaitingBody) throw new Unparseable("this line is indented, but no block starts here", offset);
      if (narrowTabs <= this.current.narrowTabs) throw new Unparseable(MIXED, offset);
      this.outer.push(this.current);
      this.current = { wideTabs, narrowTabs, header: this.awaitingBody };
      this.awaitingBody = undefined;
      return this.current.header;
    }
    this.refuseMissingBody();
    while (wideTabs < this.current.wideTabs) this.current = this.outer.pop() ?? this.current;
    if (wideTabs !== this.current.wideTabs) throw new Unparseable("this indentation matches no outer block", offset);
    if (narrowTabs !== this.current.narrowTabs) throw new Unparseable(MIXED, offset);
    return this.current.header;
  }

  refuseMissingBody(): void {
    if (this.awaitingBody) throw new Unparseable("this block has no indented body", this.awaitingBody.start);
  }
}
