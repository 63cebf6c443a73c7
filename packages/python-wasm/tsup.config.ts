import { library } from "../../scripts/tsup-library.ts";
import { buildPythonWasm } from "./build/wasm.ts";

export default library({
  shims: true,
  onSuccess: () => buildPythonWasm(process.cwd(), "dist"),
});
