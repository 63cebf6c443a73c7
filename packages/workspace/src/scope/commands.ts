import { join } from "node:path";
import { LehreError, LINES_PATH } from "@lehre/schema";
import {
  CLAIMS_FILE,
  CLOSED_FILE,
  checkLine,
  DELIVERABLES,
  isClosed,
  isSlug,
  type LineProblem,
  METHODS,
  NEWEST_RULES,
  type PHASES,
  problemIn,
  type ScopeReport,
  STATE_FILE,
  stateOf,
} from "@lehre/scope";
import { exclusively } from "../files/exclusive.ts";
import { refuseLinksOut } from "../files/links.ts";
import { createAtomically, jsonText, rewrite } from "../files/write.ts";
import { currentBranch } from "../git/branch.ts";
import { amending, claiming, closing, comparing, type Edit, listsOf, locking, phasing, repairing } from "./edits.ts";
import { folderOfLine, readLine, statusesOf } from "./folder.ts";
import { slugsIn } from "./locks.ts";
import type { Amendment, ClaimOptions, LineOptions, Variants } from "./options.ts";
import { patternWarnings } from "./patterns.ts";

/** Lines of work. A change that is refused writes nothing, and has `passed: false`. */
export interface ScopeCommands {
  open(slug: string, options: LineOptions): Promise<ScopeReport>;
  amend(slug: string, amendment: Amendment): Promise<ScopeReport>;
  claim(slug: string, claim: ClaimOptions): Promise<ScopeReport>;
  phase(slug: string, phase: (typeof PHASES)[number]): Promise<ScopeReport>;
  /** Fixes the metric and the baseline of a measured line. */
  lock(slug: string, evaluation: { readonly metric: string; readonly baseline: string }): Promise<ScopeReport>;
  variants(slug: string, variants: Variants): Promise<ScopeReport>;
  /** Sets a torn last claim aside. */
  repair(slug: string): Promise<ScopeReport>;
  close(slug: string, options?: { readonly abandon?: string }): Promise<ScopeReport>;
  /** Without a slug, every line that was not abandoned. */
  check(slug?: string, options?: { readonly strict?: boolean }): Promise<ScopeReport>;
  status(slug?: string): Promise<ScopeReport>;
}

export function scopeCommands(root: string): ScopeCommands {
  const named = (slug: string | undefined): string[] =>
    slug !== undefined && folderOfLine(root, slug) ? [slug] : slugsIn(root);
  const withWarnings = async (report: ScopeReport): Promise<ScopeReport> => ({
    ...report,
    problems: [...report.problems, ...(report.passed ? await patternWarnings(root, report.lines) : [])],
  });
  return {
    open: async (slug, options) => withWarnings(await open(root, slug, options)),
    amend: async (slug, amendment) => withWarnings(await change(root, slug, amending(amendment))),
    claim: (slug, claim) => change(root, slug, claiming(claim)),
    phase: (slug, phase) => change(root, slug, phasing(phase)),
    lock: (slug, { metric, baseline }) => change(root, slug, locking(metric, baseline)),
    variants: (slug, variants) => change(root, slug, comparing(variants)),
    repair: (slug) => change(root, slug, repairing),
    close: (slug, { abandon } = {}) => change(root, slug, closing(abandon)),
    async check(slug, { strict = false } = {}) {
      const lines = (await statusesOf(root, named(slug))).filter(
        ({ state }) => slug !== undefined || state !== "abandoned",
      );
      const problems = lines.flatMap((line) => checkLine(readLine(root, line.slug), strict));
      return { passed: problems.every(({ severity }) => severity !== "error"), done: null, problems, lines };
    },
    async status(slug) {
      const lines = await statusesOf(root, named(slug));
      const problems = lines.flatMap((line) => {
        const state = stateOf(readLine(root, line.slug));
        return Array.isArray(state) ? state : [];
      });
      return { passed: problems.length === 0, done: null, problems, lines };
    },
  };
}

async function open(root: string, slug: string, options: LineOptions): Promise<ScopeReport> {
  const { question, method, deliverable: kind = "finding" } = options;
  if (!isSlug(slug))
    throw new LehreError(
      "usage",
      `${JSON.stringify(slug)} cannot name a line: use lower-case letters, digits and hyphens`,
    );
  if (question.trim() === "") throw new LehreError("usage", "a line needs a question");
  if (!METHODS.includes(method) || !DELIVERABLES.includes(kind))
    throw new LehreError("usage", `${method} is no method, or ${kind} no deliverable`);
  const state = {
    rules: NEWEST_RULES,
    question,
    created: new Date().toISOString(),
    branch: await currentBranch(root),
    phase: "bootstrap",
    method,
    scope: { in: [] as string[], out: [] as string[] },
    scope_paths: { in: [] as string[], out: [] as string[] },
    deliverable: { kind },
  };
  for (const [field, side, entries] of listsOf(options)) state[field][side] = [...new Set(entries)];

  if (!createAtomically(root, join(LINES_PATH, slug), { [CLAIMS_FILE]: "", [STATE_FILE]: jsonText(state) }))
    throw new LehreError("refused", `${LINES_PATH}/${slug} already exists, and a line is never overwritten`);
  return {
    passed: true,
    done: "opened the line",
    problems: checkLine(readLine(root, slug), false),
    lines: await statusesOf(root, [slug]),
  };
}

/** Reads, decides and writes under one lock, so that parallel changes lose nothing. */
async function change(root: string, slug: string, edit: Edit): Promise<ScopeReport> {
  const folder = folderOfLine(root, slug);
  refuseLinksOut(root, folder);
  const outcome = await exclusively(join(folder, ".lock"), (): string | LineProblem[] => {
    const line = readLine(root, slug);
    const state = isClosed(line)
      ? [problemIn(line, CLOSED_FILE, "this line is closed; open a new one")]
      : stateOf(line);
    const result = Array.isArray(state) ? state : edit(line, state);
    if (Array.isArray(result)) return result;
    for (const file of Object.keys(result.files)) refuseLinksOut(root, join(folder, file));
    for (const [file, text] of Object.entries(result.files)) rewrite(root, join(folder, file), text);
    return result.done;
  });
  const lines = await statusesOf(root, [slug]);
  return typeof outcome === "string"
    ? { passed: true, done: outcome, problems: [], lines }
    : { passed: false, done: null, problems: outcome, lines };
}
