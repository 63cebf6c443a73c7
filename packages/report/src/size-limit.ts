import type { Finding } from "@lehre/schema";

// Enough to work on. Hosts cut a longer message off, or move it to a file.
const MAX_FINDINGS = 20;
const MAX_CHARACTERS = 9000;

/** The first findings, as many as fit into the message that `render` makes. Only one too large by itself is cut. */
export function findingsThatFit(
  findings: readonly Finding[],
  render: (shown: readonly Finding[]) => string,
): Finding[] {
  const fits = (shown: readonly Finding[]): boolean => render(shown).length < MAX_CHARACTERS;
  const shown = findings.slice(0, MAX_FINDINGS).map((finding) => {
    let cut = finding;
    // Escapes make a text longer, so only the rendered message tells what fits.
    for (let limit = MAX_CHARACTERS; limit > 10 && !fits([cut]); limit >>= 1) cut = shortened(finding, limit);
    return cut;
  });
  while (shown.length > 1 && !fits(shown)) shown.pop();
  return shown;
}

/** Each part is cut by itself, so that a long one does not push out the place or the next step. */
function shortened(finding: Finding, limit: number): Finding {
  const cut = (text: string): string =>
    text.length > limit ? `${text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")} [cut]` : text;
  const { path, excerpt, chain } = finding;
  return {
    ...finding,
    rule_id: cut(finding.rule_id),
    path: path && cut(path),
    detail: cut(finding.detail),
    rationale: cut(finding.rationale),
    rule: cut(finding.rule),
    next: cut(finding.next),
    excerpt: excerpt && excerpt.text.length <= limit ? excerpt : null,
    chain: chain?.map((hop) => ({ ...hop, path: cut(hop.path), imports: cut(hop.imports) })) ?? null,
  };
}
