import { library } from "../../scripts/tsup-library.ts";

// Split in both formats, so that the entry points share one copy of each module.
export default library({ entry: ["src/index.ts", "src/gauge.ts", "src/guard.ts"], splitting: true });
