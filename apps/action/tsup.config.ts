import { addRuntimeFiles, bundle } from "../../scripts/tsup-bundle.ts";

export default bundle({ entry: ["src/main.ts"], shims: true, clean: true, onSuccess: addRuntimeFiles });
