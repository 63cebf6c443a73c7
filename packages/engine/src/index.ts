export { evaluate } from "./evaluate/evaluate.ts";
