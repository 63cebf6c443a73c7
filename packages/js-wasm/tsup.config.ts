import { library } from "../../scripts/tsup-library.ts";
import { copyScriptWasm } from "./copy-wasm.ts";

export default library({
  shims: true,
  onSuccess: async () => copyScriptWasm(process.cwd(), "dist"),
});
