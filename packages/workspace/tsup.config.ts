import { library, writeBuildId } from "../../scripts/tsup-library.ts";

export default library({ shims: true, onSuccess: writeBuildId });
