import { initProject } from "@lehre/node";
import { validationText } from "@lehre/report";
import { type Context, type GlobalOptions, type JsonOption, reporting } from "../context.ts";
import { show } from "../terminal.ts";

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
          "Next: add your own layering rules to it, then run `lehre gauge`.",
        ].join("\n\n"),
      );
    },
  );
}
