/** As oxc names them. All JavaScript may hold JSX. In `ts` it may not, since `<T>a` is a cast there. */
export type Dialect = "jsx" | "ts" | "tsx" | "dts";

export function dialectOf(path: string): Dialect {
  // `styles.d.css.ts` declares `styles.css`.
  if (/\.d\.([cm]?ts|[^./\\]+\.ts)$/.test(path)) return "dts";
  if (/\.[cm]?ts$/i.test(path)) return "ts";
  return /\.tsx$/i.test(path) ? "tsx" : "jsx";
}
