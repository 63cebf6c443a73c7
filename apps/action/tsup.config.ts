import { bundle, copyGrammars } from "../../scripts/tsup-bundle.ts";

export default bundle({ entry: ["src/main.ts"], shims: true, clean: true, onSuccess: async () => copyGrammars() });
