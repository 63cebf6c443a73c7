// What frameworks generate, for a fresh clone that does not have it yet.
import { type Files, joinPath, resolvePath } from "@lehre/schema";
import type { Json } from "./config.ts";
import { type Package, rangeOf } from "./packages.ts";
import type { Places } from "./places.ts";
import { type Setting, settingsIn } from "./settings.ts";

interface Framework {
  readonly package: string;
  /** Without an extension. */
  readonly config: string;
  /** The folder that it writes its tsconfig into, and the command that does so. */
  readonly generated?: { readonly folder: string; readonly command: string };
  /** The setting that moves its source. */
  readonly source?: Pick<Setting, "parent" | "key">;
  /** As in a tsconfig, from the app's folder. `source` is the value of that setting. */
  paths(source: string | undefined, settings: readonly Setting[], hasFolder: (name: string) => boolean): Json;
  /** The modules that it brings along. */
  provides(specifier: string, declares: (name: string) => boolean): boolean;
}

/** One use of a framework. */
export interface App {
  readonly framework: Framework;
  readonly folder: string;
  readonly paths: Json;
  /** False if only a dependency speaks for it. Then its aliases count only for files that exist. */
  readonly isCertain: boolean;
  /** Its generated tsconfig may say more than the standard one. */
  readonly hasOwnAliases: boolean;
}

function aliasesFor(folders: Readonly<Record<string, string>>): Json {
  return Object.fromEntries(
    Object.entries(folders).flatMap(([name, folder]) => [
      [name, `${folder}/`],
      [`${name}/*`, `${folder}/*`],
    ]),
  );
}

function withoutStar(pattern: string): string {
  return pattern.replace(/\/\*?$/, "");
}

const NUXT_VIRTUAL =
  /^#(?:app|app-manifest|build|components|head|imports|internal|layers|nitro|nitro-internal-[\w-]+|unhead|vue-router)(?:\/|$)/;
const NUXT_HOISTED =
  /^(?:@nuxt\/\w+|@unhead\/vue|@vue\/[\w-]+|consola|defu|h3|nitropack|ofetch|vue|vue-router)(?:\/|$)/;

const FRAMEWORKS: readonly Framework[] = [
  {
    package: "@sveltejs/kit",
    config: "svelte.config",
    generated: { folder: ".svelte-kit", command: "svelte-kit sync" },
    source: { parent: "files", key: "lib" },
    paths(source, settings) {
      const own = settings.flatMap(({ parent, key, value }) =>
        parent === "alias" && value !== undefined ? [[withoutStar(key), withoutStar(value)] as const] : [],
      );
      const named = Object.fromEntries(own);
      // One of the app's own may name a file.
      return { ...aliasesFor({ $lib: source ?? "src/lib", ...named }), ...named };
    },
    provides: (specifier) => /^\$(?:app\/|env\/|service-worker$)/.test(specifier),
  },
  {
    package: "nuxt",
    config: "nuxt.config",
    generated: { folder: ".nuxt", command: "nuxt prepare" },
    source: { parent: "", key: "srcDir" },
    paths(srcDir, _settings, hasFolder) {
      // Nuxt 3 also has a folder `app`, for the router's options alone.
      const isNested = ["app.vue", "pages", "components", "composables", "layouts", "utils"].some((name) =>
        hasFolder(`app/${name}`),
      );
      const isFlat = ["app.vue", "pages", "components", "layouts"].some(hasFolder);
      const source = srcDir ?? (isNested || (hasFolder("app") && !isFlat) ? "app" : ".");
      const named = { "#shared": "shared", "#server": "server", "#layers": "layers" };
      return aliasesFor({ "~": source, "@": source, "~~": ".", "@@": ".", ...named });
    },
    provides(specifier, declares) {
      // A module's own virtual modules go by its name: `#i18n` for `@nuxtjs/i18n`.
      const [, name] = /^#([\w-]+)/.exec(specifier) ?? [];
      const modules = name ? [`@nuxt/${name}`, `@nuxtjs/${name}`, `nuxt-${name}`, `@sidebase/nuxt-${name}`] : [];
      return NUXT_VIRTUAL.test(specifier) || NUXT_HOISTED.test(specifier) || modules.some(declares);
    },
  },
  {
    package: "next",
    config: "next.config",
    paths: () => ({}),
    provides: (specifier) => /^(?:server-only|client-only|styled-jsx)(?:\/|$)/.test(specifier),
  },
  {
    package: "@docusaurus/core",
    config: "docusaurus.config",
    paths: () => aliasesFor({ "@site": "." }),
    provides: (specifier) =>
      /^@(?:theme(?:-original|-init)?\/|generated\/|docusaurus\/(?:[A-Z]|use[A-Z]|router$))/.test(specifier),
  },
];

/** The apps whose top is this folder. `above` are the packages around it. */
export async function appsAt(folder: string, above: readonly Package[], tree: Files, places: Places): Promise<App[]> {
  const apps: App[] = [];
  for (const framework of FRAMEWORKS) {
    const declarers = above.filter((each) => rangeOf(each, framework.package) !== undefined);
    const file = ["ts", "js", "mjs", "mts"]
      .map((extension) => joinPath(folder, `${framework.config}.${extension}`))
      .find((path) => places.files.has(path));
    // Plain Svelte has a svelte.config.js too.
    const isConfigured = file !== undefined && (declarers.length > 0 || framework.package === "nuxt");
    if (!isConfigured && declarers[0]?.folder !== folder) continue;
    const settings = file && framework.source ? settingsIn((await tree.lines(file)).join("\n")) : [];
    const source = settings.find(
      ({ parent, key }) => parent === framework.source?.parent && key === framework.source.key,
    );
    const exists = (name: string): boolean =>
      places.hasFolder(resolvePath(folder, name)) || places.files.has(resolvePath(folder, name));
    // A folder that the configuration computes cannot be known.
    const isComputed = source !== undefined && source.value === undefined;
    apps.push({
      framework,
      folder,
      paths: framework.paths(source?.value, settings, exists),
      isCertain: isConfigured && !isComputed,
      hasOwnAliases: settings.some(({ key }) => key === "alias"),
    });
  }
  return apps;
}

const AUTO_IMPORTS: Readonly<Record<string, string>> = {
  nuxt: "components, composables and utilities",
  "unplugin-auto-import": "functions",
  "unplugin-vue-components": "components",
};

/** How the files of these packages can import without a statement. */
export function autoImportsIn(above: readonly Package[], apps: readonly App[]): string[] {
  const isUsed = (name: string): boolean =>
    name === "nuxt"
      ? apps.some(({ framework }) => framework.package === name)
      : above.some((each) => rangeOf(each, name));
  return Object.entries(AUTO_IMPORTS)
    .filter(([name]) => isUsed(name))
    .map(([name, what]) => `${name} imports ${what} without a statement, and rules see only imports that are written`);
}
