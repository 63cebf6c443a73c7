import { library } from "../../scripts/tsup-library.ts";
import { copyPythonWasm } from "./copy-wasm.ts";

export default library({
  shims: true,
  onSuccess: async () => copyPythonWasm(process.cwd(), "dist"),
});
