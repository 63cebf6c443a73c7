import { library } from "../../scripts/tsup-library.ts";
import { copyPythonWasm } from "./copy-wasm.ts";

export default library({
  // The package does not export the reader. The comparison with CPython loads it, to turn the filter off.
  entry: ["src/index.ts", "src/modules.ts", "src/reader.ts"],
  shims: true,
  onSuccess: async () => copyPythonWasm("dist"),
});
