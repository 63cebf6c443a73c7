export { jsonText } from "./json.ts";
export { inertLines, type TextOptions } from "./style.ts";
export { sweepText } from "./sweep.ts";
export { closingText, statusText } from "./units.ts";
export { validationText } from "./validation.ts";
export { verdictText } from "./verdict.ts";
