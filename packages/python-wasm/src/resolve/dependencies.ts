import { baseNameOf, foldersUpFrom } from "@lehre/schema";
import type { PlacedManifest } from "../manifests/read.ts";

/** Well-known distributions that are imported by another name. */
const IMPORTED_AS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    attrs: "attr",
    beautifulsoup4: "bs4",
    djangorestframework: "rest_framework",
    gitpython: "git",
    grpcio: "grpc",
    kafka_python: "kafka",
    opencv_python: "cv2",
    opencv_python_headless: "cv2",
    pillow: "pil",
    protobuf: "google_protobuf",
    psycopg2_binary: "psycopg2",
    pyjwt: "jwt",
    pyserial: "serial",
    python_dateutil: "dateutil",
    python_dotenv: "dotenv",
    pyyaml: "yaml",
    pyzmq: "zmq",
    scikit_image: "skimage",
    scikit_learn: "sklearn",
  }),
);

/** Namespaces that many distributions fill, often as dependencies of others. */
const WELL_KNOWN_NAMESPACES: ReadonlySet<string> = new Set(
  "azure backports google google_cloud jaraco mpl_toolkits opentelemetry ruamel sphinxcontrib zope".split(" "),
);

/** Tools whose own files are kept in a folder of their name. They often come in through another dependency. */
const TOOLS_WITH_FOLDERS: ReadonlySet<string> = new Set("airflow alembic celery docker gunicorn locust".split(" "));

interface Declared {
  readonly names: Set<string>;
  /** What such names suggest: `acme` for `acme-auth`, and `airflow` for `apache-airflow`. */
  readonly hints: Set<string>;
}

/** The libraries that each folder has declared. Nothing installed is read, so only their names tell what they hold. */
export class Dependencies {
  private readonly byScope = new Map<string, Declared>();

  constructor(manifests: readonly PlacedManifest[]) {
    // One project of the tree may depend on another. Where its name is computed, its folder tends to have it.
    const own = new Set(
      manifests
        .flatMap(({ own: names = [], scope, path }) => (path.endsWith(".py") ? [...names, baseNameOf(scope)] : names))
        .map(normalised),
    );
    for (const { scope, requirements = [] } of manifests) {
      const declared = this.byScope.get(scope) ?? { names: new Set(), hints: new Set() };
      this.byScope.set(scope, declared);
      for (const name of requirements.flatMap(distributionOf).filter((each) => !own.has(each))) {
        const imported = IMPORTED_AS.get(name) ?? name;
        declared.names.add(imported);
        for (const hint of [imported, imported.replace(/^(?:python_|apache_|django_|py_?)/, "")].flatMap(prefixesOf))
          declared.hints.add(hint);
      }
    }
  }

  /** Whether this dotted name is that of a library. */
  has(folder: string, name: string): boolean {
    const key = normalised(name);
    return this.above(folder).some(({ names }) => names.has(key));
  }

  /** Whether a library seems to put modules under this dotted name. */
  mayFill(folder: string, name: string): boolean {
    const key = normalised(name);
    return (
      WELL_KNOWN_NAMESPACES.has(key) ||
      TOOLS_WITH_FOLDERS.has(key) ||
      this.above(folder).some(({ hints }) => hints.has(key))
    );
  }

  private above(folder: string): Declared[] {
    return foldersUpFrom(folder).flatMap((each) => this.byScope.get(each) ?? []);
  }
}

function normalised(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "_");
}

/** None for an option, a comment, or what comes from a folder. */
function distributionOf(requirement: string): string[] {
  const name = /^([a-z\d][\w.-]*)\s*(?:$|[[(<>=!~;@#\\,])/i.exec(requirement.trim())?.[1];
  return name === undefined || /@\s*(?:file:|\.|\{root:)/.test(requirement) ? [] : [normalised(name)];
}

/** No namespace is deeper than a few names. */
function prefixesOf(name: string): string[] {
  return name.split("_", 6).map((_, at, words) => words.slice(0, at + 1).join("_"));
}
