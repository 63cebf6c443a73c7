import { library } from "../../scripts/tsup-library.ts";
import { mapPage } from "../../scripts/tsup-page.ts";

export default library({ entry: { index: "src/index.ts", map: "src/map/index.ts" }, esbuildPlugins: [mapPage] });
