import { forbiddenModules, isPythonPath } from "@lehre/schema";
import { type EvaluatorFor, listed } from "./kind.ts";

export const pythonImport: EvaluatorFor<"python-import"> = ({ paths, forbid, allow, typeOnly }) => {
  const forbiddenIn = forbiddenModules(forbid, allow);
  const next =
    allow.length > 0
      ? `Use ${listed(allow)} instead, or move the code that needs this import to a module that may have it.`
      : "Remove the import: take what you need as an argument, or move the code to a module that may have it.";
  return {
    needs: "imports",
    reads: isPythonPath,
    demand: `files in ${listed(paths)} may not import ${listed(forbid)}${allow.length > 0 ? `, except ${listed(allow)}` : ""}`,
    judge: (imports) =>
      imports.flatMap((statement) => {
        const subjects = typeOnly === "ignore" && statement.fact.typeOnly ? [] : forbiddenIn(statement);
        if (subjects.length === 0) return [];
        const detail = `${listed(subjects.map((module) => `\`${module}\``))} may not be imported here`;
        return [{ detail, next, subjects, span: statement.fact.span }];
      }),
  };
};
