export interface Dialect {
  /** Where JSX is not legal, `<T>a` is a cast. */
  readonly hasJsx: boolean;
  readonly hasTypes: boolean;
  /** A declaration file never runs, so all its imports are of types. */
  readonly isDeclaration: boolean;
}

export function dialectOf(path: string): Dialect {
  return {
    hasJsx: !/\.[cm]?ts$/i.test(path),
    hasTypes: /\.([cm]?ts|tsx)$/i.test(path),
    // `styles.d.css.ts` declares `styles.css`.
    isDeclaration: /\.d\.([cm]?ts|[^./\\]+\.ts)$/.test(path),
  };
}
