import { type EvaluatorFor, listed } from "./kind.ts";

export const forbidPath: EvaluatorFor<"forbid-path"> = ({ paths }) => ({
  needs: "path",
  demand: `no file may match ${listed(paths)}`,
  judge: () => [
    {
      detail: "no file may be at this path",
      next: "Put the content under a name and in a folder that the rule does not match.",
      subjects: ["path"],
    },
  ],
});
