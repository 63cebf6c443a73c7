import type { Binding, Chain, Step } from "./steps.ts";

/** A scope that starts and ends within one statement. */
export interface InnerScope {
  readonly kind: "lambda" | "comprehension" | "type-parameters";
  readonly names: Set<string>;
}

type Event = Step | { readonly kind: "enter" | "leave"; readonly scope: InnerScope };

/** Records the steps of a statement, and settles which chains start at a name of one of its own scopes. */
export class InnerScopes {
  private readonly events: Event[] = [];
  private readonly lambdas: InnerScope[] = [];

  enter(scope: InnerScope): void {
    this.events.push({ kind: "enter", scope });
    if (scope.kind === "lambda") this.lambdas.push(scope);
  }

  leave(scope: InnerScope): void {
    this.events.push({ kind: "leave", scope });
    if (scope.kind === "lambda") this.lambdas.pop();
  }

  use(chain: Chain): void {
    this.events.push(chain);
  }

  /** Without a scope it is the innermost lambda's or the statement's, since a walrus reaches out of a comprehension. */
  bind(binding: Binding, scope: InnerScope | undefined = this.lambdas.at(-1)): void {
    if (scope) scope.names.add(binding.name);
    else this.events.push(binding);
  }

  /** Only now are a scope's names all known. Counting them keeps the cost of a chain the same at any depth. */
  steps(): Step[] {
    const bound = new Map<string, number>();
    const open = { lambda: 0, comprehension: 0, "type-parameters": 0 };
    const steps: Step[] = [];
    for (const event of this.events) {
      if ("scope" in event) {
        const change = event.kind === "enter" ? 1 : -1;
        open[event.scope.kind] += change;
        for (const name of event.scope.names) bound.set(name, (bound.get(name) ?? 0) + change);
      } else if (event.kind === "chain" && bound.get(event.name)) {
        steps.push({ ...event, isLocal: true });
      } else if (event.kind === "chain" && open.lambda + open.comprehension > 0) {
        steps.push({ ...event, isNested: true, isDeferred: open.lambda > 0 });
      } else {
        steps.push(event);
      }
    }
    return steps;
  }
}
