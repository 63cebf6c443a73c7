// Each scenario plays the model, and looks at the disk between its moves.
import approval from "./approval.mjs";
import edits from "./edits.mjs";
import recorded from "./recorded.mjs";
import setup from "./setup.mjs";
import stop from "./stop.mjs";

export const SCENARIOS = { ...edits, ...recorded, ...approval, ...stop, ...setup };
