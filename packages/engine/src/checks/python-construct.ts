import { type Construct, isPythonPath } from "@lehre/schema";
import { type EvaluatorFor, type Hit, listed } from "./kind.ts";

const WORDING: Record<Construct, { readonly detail: string; readonly next: string }> = {
  "bare-except": {
    detail: "a bare `except:` may not be used here",
    next: "Name the exceptions that this code can handle.",
  },
  "broad-except": {
    detail: "`Exception` and `BaseException` may not be caught here",
    next: "Catch only the exceptions that this code can handle.",
  },
  "wildcard-import": {
    detail: "`import *` may not be used here",
    next: "Import the names that you use.",
  },
  "mutable-default-arg": {
    detail: "a default argument may not be mutable here",
    next: "Default to None and make the value in the body, or use an immutable one.",
  },
  "global-statement": {
    detail: "`global` may not be used here",
    next: "Pass the value in and return the result, or keep it on an object.",
  },
  "print-call": {
    detail: "`print` may not be called here",
    next: "Log the text, or return it to the caller.",
  },
  "assert-statement": {
    detail: "`assert` may not be used here",
    next: "Test the condition with `if` and raise an exception.",
  },
};

export const pythonConstruct: EvaluatorFor<"python-construct"> = ({ paths, forbid }) => ({
  needs: "facts",
  reads: isPythonPath,
  demand: `files in ${listed(paths)} may not use ${listed(forbid)}`,
  judge({ constructs }) {
    const hits: Hit[] = [];
    for (const { name, span } of constructs)
      if (forbid.includes(name))
        hits.push({ detail: WORDING[name].detail, next: WORDING[name].next, subjects: [name], span });
    return hits;
  },
});
