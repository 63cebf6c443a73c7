export { runProgram as run } from "./program.ts";
