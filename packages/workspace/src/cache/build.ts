import { GRAMMAR_URL } from "@lehre/python-wasm";
import { statOf } from "../files/read.ts";
import { stampOf } from "../files/stamp.ts";

/** Each build and each install writes the grammar anew, so no other lehre's facts are ever used. */
export const BUILD: string = stampOf(statOf(new URL(GRAMMAR_URL)));
