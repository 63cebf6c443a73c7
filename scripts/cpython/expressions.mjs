// Compares the check language with CPython on generated expressions, by `repr` or by the fact of an error. Build first.
// Usage: node scripts/cpython/expressions.mjs PYTHON [COUNT]
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { compileCheck } from "../../packages/expr/dist/index.js";
import { expression, VALUES } from "../../test/support/expressions.mjs";

const [python, count = 10_000] = process.argv.slice(2);
const program = `
import json, sys, warnings
warnings.simplefilter("ignore")
values, sources = json.load(sys.stdin)
def outcome(source):
    try:
        return repr(eval(source, dict(values)))
    except Exception:
        return None
json.dump([outcome(source) for source in sources], sys.stdout)`;

const sources = new Set();
for (let seed = 1; sources.size < count; seed++)
  for (const source of fc.sample(expression, { seed, numRuns: 1000 }))
    if (source.length < 450 && sources.size < count) sources.add(source);
const input = JSON.stringify([VALUES, [...sources]]);
const answers = JSON.parse(execFileSync(python, ["-X", "utf8", "-c", program], { input, maxBuffer: 1 << 28 }));

const names = new Map([...Object.keys(VALUES), "expected"].map((name) => [name, null]));
const differing = [...sources].filter((source, at) => {
  const check = compileCheck(`'%r' % ((${source}),) == expected`, names);
  const result = check.run?.({ ...VALUES, expected: answers[at] }) ?? { error: check.refused };
  const agrees = answers[at] === null ? "error" in result : result.holds;
  if (!agrees)
    console.log(source, "\n  CPython:", answers[at] ?? "an error", "\n  lehre:", result.error ?? "another value");
  return !agrees;
});
console.log(
  `${sources.size} expressions, ${answers.filter((answer) => answer === null).length} of them errors, ${differing.length} differ`,
);
process.exitCode = differing.length > 0 ? 1 : 0;
