import { initProject } from "@lehre/node";
import { validationText } from "@lehre/report";
import { type Context, type GlobalOptions, type JsonOption, reporting } from "../context.ts";
import { show } from "../terminal.ts";

const NEXT = {
  greenfield: "Next: give it your `intent` and `units`, then run `lehre status`.",
  brownfield: "Next: `lehre propose` finds the rules that the code already follows.",
};

export function addInit(context: Context): void {
  reporting(context, "init", "write a starter ruleset that the tree passes today", ["lehre init"]).action(
    async ({ json }: JsonOption) => {
      const { root = ".", ruleset } = context.program.opts<GlobalOptions>();
      const validation = await (await initProject(root, { ruleset })).validate();
      const isBroken = validation.rules.some(({ severity }) => severity === "advisory");
      show(validation, json, (result, options) =>
        [
          `Wrote a starter ruleset.${isBroken ? " Rules that the tree already breaks start as advisory." : ""}`,
          validationText(result, options),
          NEXT[result.mode],
        ].join("\n\n"),
      );
    },
  );
}
