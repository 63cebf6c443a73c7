interface Visit {
  readonly name: string;
  readonly targets: readonly string[];
  readonly order: number;
  low: number;
  next: number;
  isOpen: boolean;
}

/**
 * Gives two names the same number if each can be reached from the other. These are Tarjan's strongly connected
 * components, on a stack of its own: a chain can be longer than the call stack.
 */
export function componentsOf(targets: ReadonlyMap<string, readonly string[]>): Map<string, number> {
  const components = new Map<string, number>();
  const visits = new Map<string, Visit>();
  const open: Visit[] = [];
  const trail: Visit[] = [];
  const enter = (name: string): void => {
    const order = visits.size;
    const visit = { name, targets: targets.get(name) ?? [], order, low: order, next: 0, isOpen: true };
    visits.set(name, visit);
    open.push(visit);
    trail.push(visit);
  };

  for (const start of targets.keys()) {
    if (!visits.has(start)) enter(start);
    for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
      const name = visit.targets[visit.next];
      const target = name === undefined ? undefined : visits.get(name);
      if (target) {
        if (target.isOpen && target.low < visit.low) visit.low = target.low;
        visit.next++;
      } else if (name !== undefined) {
        enter(name);
      } else {
        trail.pop();
        if (visit.low !== visit.order) continue;
        for (const member of open.splice(open.lastIndexOf(visit))) {
          member.isOpen = false;
          components.set(member.name, visit.order);
        }
      }
    }
  }
  return components;
}
