import { javascript } from "@lehre/javascript";
import { python } from "@lehre/python-wasm";
import type { Language } from "@lehre/schema";

/** Every language that lehre reads. */
export const LANGUAGES: readonly Language[] = [python, javascript];
