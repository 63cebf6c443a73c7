// What a specifier names according to TypeScript's language server, which also chooses each file's configuration.
import ts from "typescript";

const COMPONENTS = [".vue", ".svelte", ".astro"];
const DECLARED_COMPONENT = /\.d(\.(?:vue|svelte|astro))\.ts$/;
const nothing = () => {};
const noWatcher = () => ({ close: nothing });

/** Returns `(file, specifier, isRequired) => path`, with absolute paths. `system` is as `ts.sys`.
 * A file that no configuration includes gets `defaults`, or else no answer. */
export function typeScriptResolver(system, defaults) {
  const service = new ts.server.ProjectService({
    host: {
      ...system,
      // Only configuration matters here, so no program has to be parsed.
      readFile: (path) => (path.endsWith(".json") ? system.readFile(path) : system.fileExists(path) ? "" : undefined),
      watchFile: noWatcher,
      watchDirectory: noWatcher,
      setTimeout: nothing,
      clearTimeout: nothing,
      setImmediate: nothing,
      clearImmediate: nothing,
    },
    logger: new Proxy({}, { get: () => nothing }),
    cancellationToken: ts.server.nullCancellationToken,
    useSingleInferredProject: true,
  });
  const extraFileExtensions = COMPONENTS.map((extension) => ({ extension, scriptKind: ts.ScriptKind.Deferred }));
  service.setHostConfiguration({ extraFileExtensions });
  service.setCompilerOptionsForInferredProjects(defaults ?? {});
  // The tools for components show `A.vue` to the compiler as `A.d.vue.ts`.
  const plain = (path) => path.replace(DECLARED_COMPONENT, "$1");
  const host = {
    ...system,
    fileExists: (path) => system.fileExists(plain(path)),
    realpath: (path) => system.realpath(plain(path)),
  };
  const projects = new Map();

  return (file, specifier, isRequired) => {
    if (!projects.has(file)) {
      service.openClientFile(file, "", ts.ScriptKind.TS);
      projects.set(file, service.getDefaultProjectForFile(ts.server.toNormalizedPath(file), true));
    }
    if (!defaults && projects.get(file).projectKind === ts.server.ProjectKind.Inferred) return undefined;
    const options = projects.get(file).getCompilerOptions();
    const hasModes = ts.getEmitModuleResolutionKind(options) > ts.ModuleResolutionKind.Node10;
    const format = ts.getImpliedNodeFormatForFile(file, undefined, host, options);
    const own = ts.getEmitModuleFormatOfFileWorker({ fileName: file, impliedNodeFormat: format }, options);
    const mode = isRequired || own === ts.ModuleKind.CommonJS ? ts.ModuleKind.CommonJS : ts.ModuleKind.ESNext;
    const found = ts.resolveModuleName(
      specifier,
      file,
      options,
      host,
      undefined,
      undefined,
      hasModes ? mode : undefined,
    );
    return found.resolvedModule && plain(found.resolvedModule.resolvedFileName);
  };
}
