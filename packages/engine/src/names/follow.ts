// From a name in one file to all that it is, through the files that pass it on.
import {
  type DefinitionFact,
  type ExportFacts,
  type ImportTarget,
  type Language,
  languageOf,
  type Origin,
  type Reference,
  type ResolvedModule,
  type SourceFacts,
} from "@lehre/schema";
import { type GraphSettings, resolverOf } from "../graph/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import { asGlobal, type Meaning, type Name } from "./name.ts";

/** An origin in some file, and the members that are still to be taken from it. */
interface Step {
  readonly path: string;
  readonly origin: Origin;
  readonly members: readonly string[];
}

interface Offer {
  readonly names: ReadonlyMap<string, ExportFacts["names"][number]>;
  readonly stars: readonly string[];
  readonly definitions: readonly DefinitionFact[];
  /** Why the file could not be read. */
  readonly fault?: string;
}

/** For each name, the places of the stars that lead to it. Under `ANY` are those that could bring any name. */
type StarIndex = ReadonlyMap<string, ReadonlySet<number>>;

const ANY = "*";
const FEW_STARS = 8;
const NOWHERE = { line: 1, column: 1, endLine: 1, endColumn: 1 };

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
    const [names, homes, unknown] = [[] as Name[], [] as Meaning["homes"][number][], [] as ResolvedModule[]];
    // Re-exports can go round in a circle. To come back is worth it only with fewer members left.
    const shortest = new Map<string, number>();
    for (const { path, origin, members } of steps) {
      this.tree.checkpoint?.();
      const chain = [...(origin.kind === "import" ? origin.path : [origin.name]), ...members];
      const [first, ...rest] = chain;
      const key = `${path} ${origin.kind} ${origin.kind === "import" ? origin.module : ""} ${first}`;
      if ((shortest.get(key) ?? Infinity) <= chain.length) continue;
      shortest.set(key, chain.length);
      const through = (file: string, module: string): Step => ({
        path: file,
        origin: { kind: "import", module, path: [] },
        members: chain,
      });

      if (origin.kind === "top") {
        names.push({ module: await this.moduleAt(path, language), chain });
        homes.push({ path, chain });
      } else if (origin.kind === "global") {
        const stars = language.hasRoots ? (await this.starsWith(path, origin.name)).sure : [];
        if (stars.length === 0) names.push({ chain });
        steps.push(...stars.map((star) => through(path, star)));
      } else {
        for (const { module, member } of await this.resolve(path, origin, first)) {
          names.push({ module, chain });
          // A package's default export and its named ones are most often the same thing.
          if (first === "default" && rest.length > 0 && (module.paths.length === 0 || module.dependency))
            names.push({ module, chain: rest });
          if (module.unplaced) unknown.push(module);
          if (member && member.found !== "nothing") {
            const submodule = `${origin.module}${origin.module.endsWith(".") ? "" : "."}${first}`;
            steps.push({ ...through(path, submodule), members: rest });
          }
          const [file] = module.found === "file" ? module.paths : [];
          if (file === undefined || first === undefined) continue;
          const offer = await this.offerOf(file);
          if (offer.fault) unknown.push({ ...module, unplaced: { cause: offer.fault, remedy: `Repair ${file}.` } });
          const own = offer.names.get(first);
          if (own) steps.push(...own.origins.map((each) => ({ path: file, origin: each, members: rest })));
          else if (first !== "default" && (member?.found ?? "nothing") === "nothing") {
            const { sure, possible } = await this.starsWith(file, first);
            steps.push(...(sure.length > 0 ? sure : possible).map((star) => through(file, star)));
          }
        }
      }
    }
    return { names: [...names, ...names.flatMap((name) => asGlobal(name, language) ?? [])], homes, unknown };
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
          if (file === undefined || own) continue;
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
