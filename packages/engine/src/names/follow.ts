// From a name in one file to all that it is, through the files that pass it on.
import {
  type DefinitionFact,
  type ExportFacts,
  type ImportTarget,
  type Language,
  languageOf,
  NOWHERE,
  type Origin,
  type Reference,
  type ResolvedModule,
  type SourceFacts,
} from "@lehre/schema";
import { type GraphSettings, resolverOf } from "../graph/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import { asGlobal, type Meaning } from "./name.ts";

/** An origin in some file, and the members that are still to be taken from it. */
interface Step {
  readonly path: string;
  readonly origin: Origin;
  readonly members: readonly string[];
  readonly isGuess?: boolean;
}

interface Entry extends Pick<Step, "path" | "isGuess"> {
  readonly origin: Extract<Origin, { kind: "import" }>;
  readonly chain: readonly string[];
}

type Found = { readonly [Key in keyof Meaning]: Meaning[Key][number][] };

interface Offer {
  readonly names: ReadonlyMap<string, ExportFacts["names"][number]>;
  readonly stars: readonly string[];
  readonly listed?: readonly string[];
  readonly definitions: readonly DefinitionFact[];
  /** Why the file could not be read. */
  readonly fault?: string;
}

const NO_STARS = { sure: [], possible: [] };
const through = (path: string, module: string, members: readonly string[]): Step => ({
  path,
  origin: { kind: "import", module, path: [] },
  members,
});
/** For each name, the places of the stars that lead to it. Under `ANY` are those that could bring any name. */
type StarIndex = ReadonlyMap<string, ReadonlySet<number>>;

const ANY = "*";
const FEW_STARS = 8;

/** The names of one tree. It reads only the files that a name leads through. */
export class Names {
  private readonly tree: Tree;
  private readonly settings: GraphSettings;
  private readonly offers = new Map<string, Offer>();
  private readonly targets = new Map<string, readonly ImportTarget[]>();
  private readonly starIndexes = new Map<string, StarIndex>();
  private readonly meanings = new Map<string, Meaning>();
  private readonly modules = new Map<Language, ReadonlyMap<string, ResolvedModule>>();

  constructor(tree: Tree, settings: GraphSettings) {
    this.tree = tree;
    this.settings = settings;
  }

  async meaningOf(path: string, { origins, members }: Pick<Reference, "origins" | "members">): Promise<Meaning> {
    const language = languageOf(this.tree.languages, path);
    if (!language || origins.length === 0) return { names: [], homes: [], unknown: [] };
    const key = JSON.stringify([path, origins, members]);
    const steps = origins.map((origin) => ({ path, origin, members }));
    const meaning = this.meanings.get(key) ?? (await this.follow(steps, language));
    this.meanings.set(key, meaning);
    return meaning;
  }

  async classAt({ path, chain }: Meaning["homes"][number]): Promise<DefinitionFact | undefined> {
    const name = chain.join(".");
    return (await this.offerOf(path)).definitions.findLast(({ qualified }) => qualified === name);
  }

  private async follow(steps: Step[], language: Language): Promise<Meaning> {
    const found: Found = { names: [], homes: [], unknown: [] };
    // Re-exports can go round in a circle. To come back is worth it only with fewer members left.
    const shortest = new Map<string, number>();
    for (const step of steps) {
      this.tree.checkpoint?.();
      const { path, origin, members, isGuess } = step;
      const chain = [...(origin.kind === "import" ? origin.path : [origin.name]), ...members];
      const key = `${path} ${origin.kind} ${origin.kind === "import" ? origin.module : ""} ${chain[0]}`;
      if ((shortest.get(key) ?? Infinity) <= chain.length) continue;
      shortest.set(key, chain.length);

      if (origin.kind === "top") {
        found.names.push({ module: await this.moduleAt(path, language), chain });
        found.homes.push({ path, chain });
      } else if (origin.kind === "global") {
        const { sure, possible } = language.starsBind ? await this.starsWith(path, origin.name) : NO_STARS;
        if (sure.length === 0) found.names.push({ chain });
        const guesses = possible.map((star) => ({ ...through(path, star, chain), isGuess: true }));
        steps.push(...(sure.length > 0 ? sure.map((star) => through(path, star, chain)) : guesses));
      } else {
        for (const target of await this.resolve(path, origin, chain[0])) {
          const next = await this.enter(target, { path, origin, chain, isGuess }, found);
          steps.push(...next.map((each) => ({ ...each, isGuess })));
        }
      }
    }
    return { ...found, names: [...found.names, ...found.names.flatMap((name) => asGlobal(name, language) ?? [])] };
  }

  /** Notes the names that a chain has in a module, and gives the steps that lead on from there. */
  private async enter({ module, member }: ImportTarget, entry: Entry, found: Found): Promise<Step[]> {
    const { path, origin, chain, isGuess } = entry;
    const [first, ...rest] = chain;
    const [file] = module.found === "file" ? module.paths : [];
    const offer = file === undefined ? undefined : await this.offerOf(file);
    const isSubmodule = member !== undefined && member.found !== "nothing";
    found.names.push({ module, chain, isGuess });
    if (module.unplaced) found.unknown.push(module);
    if (offer?.fault && !isGuess)
      found.unknown.push({ ...module, unplaced: { cause: offer.fault, remedy: `Repair ${file}.` } });

    // In CommonJS, and so in most packages, a module and its default export are the same thing.
    const hasDefault = offer?.names.has("default");
    const own = offer?.names.get(first ?? "");
    const steps = [
      ...(first === "default" && rest.length > 0 && (!hasDefault || module.dependency)
        ? [through(path, origin.module, rest)]
        : []),
      ...(origin.required && !own && (hasDefault ?? first === undefined)
        ? [through(path, origin.module, ["default", ...chain])]
        : []),
      ...(isSubmodule
        ? [through(path, `${origin.module}${origin.module.endsWith(".") ? "" : "."}${first}`, rest)]
        : []),
    ];
    if (file === undefined || first === undefined) return steps;
    if (own) return [...steps, ...own.origins.map((each) => ({ path: file, origin: each, members: rest }))];
    const { sure, possible } = first === "default" || isSubmodule ? NO_STARS : await this.starsWith(file, first);
    return [...steps, ...(sure.length > 0 ? sure : possible).map((star) => through(file, star, chain))];
  }

  /** The stars of a file that bring a name, and those that lead to a library or an unknown file, which may have it. */
  private async starsWith(path: string, name: string): Promise<{ sure: string[]; possible: string[] }> {
    const [sure, possible] = [new Set<string>(), new Set<string>()];
    for (const star of await this.starsToTry(path, name)) {
      const [queue, seen] = [[{ from: path, module: star }], new Set([path])];
      for (const { from, module: specifier } of queue) {
        for (const { module } of await this.resolve(from, { module: specifier }, undefined)) {
          const [file] = module.found === "file" ? module.paths : [];
          if (file !== undefined && seen.has(file)) continue;
          const offer = file === undefined ? undefined : await this.offerOf(file);
          const own = offer?.names.get(name);
          if (!offer || offer.fault) possible.add(star);
          if (own && !own.hidden) sure.add(star);
          if (file === undefined || own || offer?.listed?.includes(name) === false) continue;
          seen.add(file);
          queue.push(...(await this.starsToTry(file, name)).map((each) => ({ from: file, module: each })));
        }
      }
    }
    // Of two that bring it, the later wins.
    return { sure: [...sure].slice(-1), possible: [...possible] };
  }

  /** To try every star of a wide barrel for each of its names would take quadratic time. */
  private async starsToTry(path: string, name: string): Promise<readonly string[]> {
    const { stars } = await this.offerOf(path);
    if (stars.length <= FEW_STARS) return stars;
    const index = this.starIndexes.get(path) ?? (await this.starIndexOf(path, stars));
    this.starIndexes.set(path, index);
    const places = new Set([...(index.get(name) ?? []), ...(index.get(ANY) ?? [])]);
    return [...places].sort((a, b) => a - b).flatMap((at) => stars[at] ?? []);
  }

  private async starIndexOf(path: string, stars: readonly string[]): Promise<StarIndex> {
    const index = new Map<string, Set<number>>();
    for (const [at, star] of stars.entries()) {
      this.tree.checkpoint?.();
      const [queue, seen] = [[{ from: path, module: star }], new Set([path])];
      const add = (name: string): unknown => index.set(name, (index.get(name) ?? new Set<number>()).add(at));
      for (const { from, module: specifier } of queue) {
        for (const { module } of await this.resolve(from, { module: specifier }, undefined)) {
          const [file] = module.found === "file" ? module.paths : [];
          if (file === undefined) add(ANY);
          if (file === undefined || seen.has(file)) continue;
          seen.add(file);
          const offer = await this.offerOf(file);
          for (const name of offer.fault ? [ANY] : offer.names.keys()) add(name);
          queue.push(...offer.stars.map((each) => ({ from: file, module: each })));
        }
      }
    }
    return index;
  }

  private async resolve(
    path: string,
    { module, required }: { readonly module: string; readonly required?: true },
    member: string | undefined,
  ): Promise<readonly ImportTarget[]> {
    const language = languageOf(this.tree.languages, path);
    const key = `${path}\0${module}\0${required}\0${language?.hasRoots && member}`;
    const known = this.targets.get(key);
    if (known || !language) return known ?? [];
    const resolver = await resolverOf(this.tree, this.settings, language);
    const fact = { span: NOWHERE, names: [{ module, member, required }], typeOnly: false };
    const targets = (await resolver.resolve(path, [fact]))[0]?.targets ?? [];
    this.targets.set(key, targets);
    return targets;
  }

  private async offerOf(path: string): Promise<Offer> {
    const known = this.offers.get(path);
    if (known) return known;
    const facts = (await this.tree.facts([path], this.settings.importFacts)).get(path);
    const { exports, definitions = [] }: Partial<SourceFacts> = facts?.status === "read" ? facts : {};
    const offer = {
      names: new Map(exports?.names.map((each) => [each.name, each])),
      stars: exports?.stars ?? [],
      listed: exports?.listed,
      definitions,
      fault: facts && facts.status !== "read" ? `${path} cannot be read: ${facts.reason}` : undefined,
    };
    this.offers.set(path, offer);
    return offer;
  }

  private async moduleAt(path: string, language: Language): Promise<ResolvedModule> {
    if (language.hasRoots && !this.modules.has(language)) {
      const all = (await resolverOf(this.tree, this.settings, language)).modules();
      this.modules.set(language, new Map(all.map((module) => [module.id, module])));
    }
    const id = language.moduleId(path);
    return this.modules.get(language)?.get(id) ?? { id, names: [], paths: [path], found: "file" };
  }
}
