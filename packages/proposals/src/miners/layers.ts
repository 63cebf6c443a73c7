import { baseNameOf } from "@lehre/schema";
import { depthOf, type Family, familiesOf } from "./families.ts";
import { below, type Candidate, type Codebase, importingFile, inWords, type Miner, observed } from "./miner.ts";

const MIN_IMPORTS = 5;
const MIN_IMPORTS_OF_ONE = 50;
const MAX_MEMBERS = 60;

/** Folders whose imports go one way: a whole stack of them, or else one at the top or the bottom of a tangle. */
export const layers: Miner = {
  quota: 4,
  mine: (codebase) =>
    familiesOf(codebase)
      .filter(({ members }) => members.size <= MAX_MEMBERS)
      .flatMap((family) => {
        const stack = stackOf(family);
        if (stack) return candidateFor(stack, `${family.name}-layers`, family, codebase);
        return depthOf(family.parent) > 1
          ? []
          : [...family.members.keys()].flatMap((folder) => peeled(folder, family, codebase));
      }),
};

function peeled(folder: string, family: Family, codebase: Codebase): Candidate[] {
  const others = [...family.members.keys()].filter((other) => other !== folder);
  const [out, into] = [family.between([folder], others).length, family.between(others, [folder]).length];
  if (Math.max(out, into) < MIN_IMPORTS_OF_ONE) return [];
  const id = `${family.name}-${baseNameOf(folder)}`;
  if (out > into) return candidateFor([[folder], others], `${id}-on-top`, family, codebase);
  // A small folder that all use has few imports, whatever its design. Only none at all is a sign.
  return out === 0 ? candidateFor([others, [folder]], `${id}-at-the-bottom`, family, codebase) : [];
}

/** Highest first, each folder as low as its imports let it be. Undefined if more than a few imports go against that. */
function stackOf({ members, between }: Family): string[][] | undefined {
  const uses = (a: string, b: string): boolean => {
    const [forth, back] = [between([a], [b]).length, between([b], [a]).length];
    return forth > 0 && forth * 10 > back;
  };
  const all = [...members.keys()];
  let left = all.filter((folder) => all.some((other) => uses(folder, other) || uses(other, folder)));
  const stack: string[][] = [];
  while (left.length > 0) {
    const lowest = left.filter((folder) => !left.some((other) => uses(folder, other)));
    if (lowest.length === 0) return undefined;
    stack.unshift(lowest);
    left = left.filter((folder) => !lowest.includes(folder));
  }
  return stack;
}

function candidateFor(stack: readonly string[][], id: string, family: Family, codebase: Codebase): Candidate[] {
  const crossing = (isDown: boolean) =>
    stack.flatMap((layer, at) => family.between(layer, (isDown ? stack.slice(at + 1) : stack.slice(0, at)).flat()));
  const [down, up] = [crossing(true), crossing(false)];
  if (down.length < MIN_IMPORTS || up.length * 10 > down.length) return [];

  const [top = [], bottom = []] = [stack[0], stack.at(-1)];
  const ends = down.flatMap(({ path, file }) => [path, file]);
  const names = (layer: readonly string[]): string =>
    inWords(layer.filter((folder) => ends.some((path) => path?.startsWith(`${folder}/`))).map(baseNameOf));
  const patterns = stack.map((layer) => layer.map(below));
  const target = down.find(({ path }) => top.some((folder) => path.startsWith(`${folder}/`)))?.path;
  const rule = (indirect: boolean) =>
    observed({
      id,
      rationale:
        `In ${family.parent || "this project"}, ${down.length} imports run downwards, from ${stack.map(names).join(" to ")}, ` +
        `and ${up.length === 0 ? "none" : `only ${up.length}`} upwards. That is what lets ${names(bottom)} be changed and tested without ${names(top)}.`,
      evidence: down,
      violates: target === undefined ? undefined : importingFile(bottom[0] ?? "", target, codebase.languages),
      check: {
        kind: "layers",
        layers: patterns,
        except: codebase.aside,
        ...(indirect ? {} : { indirect }),
      },
    });
  return [
    {
      rule: rule(true),
      weaker: rule(false),
      support: down.length,
      worth: (up.length > 0 ? 9 : 10) - 1.5 * depthOf(family.parent),
    },
  ];
}
