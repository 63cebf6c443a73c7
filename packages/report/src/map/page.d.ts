// Made at build time by scripts/tsup-page.ts.
declare module "lehre:page" {
  export const script: string;
  export const style: string;
}
