import { type Bindings, fileMatcher, filledIn, hasCapture, type Language, type ResolvedModule } from "@lehre/schema";

/**
 * The entries of `allow` that could give an importer what it wanted of a forbidden module: those that are in the folder or
 * package which holds it, or in one above. One that exempts some other library, or the importer's own folder, cannot.
 */
export function waysIn(
  { names, paths }: ResolvedModule,
  importer: string,
  allow: readonly string[],
  bindings: Bindings,
  { hasRoots }: Language,
): string[] {
  const asPath = (name: string): string => (hasRoots ? name.replaceAll(".", "/") : name);
  const places = [...names.map(asPath), ...(hasRoots ? [] : paths)];
  const holds = (folder: string, place: string): boolean => fileMatcher([`${folder}/*`], bindings)(`${place}/`);
  const isBeside = (folder: string, place: string): boolean =>
    holds(folder, place) && place.split("/").length === folder.split("/").length + 1;
  return allow.flatMap((entry) => {
    const [folder, parent] = [1, 2].map((up) => asPath(entry).split("/").slice(0, -up).join("/"));
    const isWhole = asPath(entry).endsWith("/*");
    if (!folder || (isWhole && `/${importer}`.includes(`/${filledIn(folder, bindings)}/`))) return [];
    const serves = places.some((place) => holds(folder, place) || (isWhole && parent && isBeside(parent, place)));
    return serves ? (hasCapture(entry) ? filledIn(entry, bindings).replaceAll("{_}", "*") : entry) : [];
  });
}
