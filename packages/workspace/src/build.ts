import { statOf } from "./files/read.ts";
import { stampOf } from "./files/stamp.ts";

/**
 * Each build and each install writes this file anew, so no other lehre's cache is ever used. The path leads to it from
 * the sources, from the package's build and from an app's bundle alike.
 */
export const BUILD: string = stampOf(statOf(new URL("../dist/build-id", import.meta.url)));
