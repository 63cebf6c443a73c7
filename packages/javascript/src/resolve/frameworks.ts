// What frameworks generate, for a fresh clone that does not have it yet.
import { type Files, joinPath, resolvePath } from "@lehre/schema";
import type { Json } from "./config.ts";
import { type Package, rangeOf } from "./packages.ts";
import type { Places } from "./places.ts";

interface Framework {
  readonly package: string;
  /** Without an extension. */
  readonly config: string;
  /** The folder that it writes its tsconfig into, and the command that does so. */
  readonly generated: string;
  readonly command: string;
  /** As in a tsconfig, from the app's folder. `setting` gives a string that the app's configuration sets. */
  paths(setting: (name: string) => string | undefined, hasFolder: (name: string) => boolean): Json;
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

const NUXT_VIRTUAL =
  /^#(?:app|app-manifest|build|components|head|imports|internal|layers|nitro|nitro-internal-[\w-]+|unhead|vue-router)(?:\/|$)/;
const NUXT_HOISTED =
  /^(?:@nuxt\/\w+|@unhead\/vue|@vue\/[\w-]+|consola|defu|h3|nitropack|ofetch|vue|vue-router)(?:\/|$)/;

const FRAMEWORKS: readonly Framework[] = [
  {
    package: "@sveltejs/kit",
    config: "svelte.config",
    generated: ".svelte-kit",
    command: "svelte-kit sync",
    paths: (setting) => aliasesFor({ $lib: setting("lib") ?? "src/lib" }),
    provides: (specifier) => /^\$(?:app\/|env\/|service-worker$)/.test(specifier),
  },
  {
    package: "nuxt",
    config: "nuxt.config",
    generated: ".nuxt",
    command: "nuxt prepare",
    paths(setting, hasFolder) {
      // Nuxt 3 also has a folder `app`, for the router's options alone.
      const isNested = ["app.vue", "pages", "components", "composables", "layouts", "utils"].some((name) =>
        hasFolder(`app/${name}`),
      );
      const isFlat = ["app.vue", "pages", "components", "layouts"].some(hasFolder);
      const source = setting("srcDir") ?? (isNested || (hasFolder("app") && !isFlat) ? "app" : ".");
      return aliasesFor({ "~": source, "@": source, "~~": ".", "@@": ".", "#shared": "shared", "#server": "server" });
    },
    provides(specifier, declares) {
      // A module's own virtual modules go by its name: `#i18n` for `@nuxtjs/i18n`.
      const [, name] = /^#([\w-]+)/.exec(specifier) ?? [];
      const modules = name ? [`@nuxt/${name}`, `@nuxtjs/${name}`, `nuxt-${name}`, `@sidebase/nuxt-${name}`] : [];
      return NUXT_VIRTUAL.test(specifier) || NUXT_HOISTED.test(specifier) || modules.some(declares);
    },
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
    const text = (file === undefined ? [] : await tree.lines(file))
      .filter((line) => !/^\s*(?:\/\/|\*)/.test(line))
      .join("\n");
    const setting = (name: string): string | undefined =>
      new RegExp(`(?<![\\w$])${name}\\s*:\\s*["'\`]([^"'\`$]*)["'\`]`).exec(text)?.[1];
    const exists = (name: string): boolean =>
      places.hasFolder(resolvePath(folder, name)) || places.files.has(resolvePath(folder, name));
    // A folder that the configuration computes cannot be known.
    const isComputed = /\b(?:srcDir|lib)\s*[:,]\s*[^\s"'`]/.test(text);
    apps.push({
      framework,
      folder,
      paths: framework.paths(setting, exists),
      isCertain: isConfigured && !isComputed,
      hasOwnAliases: /\balias\b/.test(text),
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
