export type Span = readonly [start: number, end: number];

const NAMED = "(?:passw(?:or)?d|pwd|secret|token|(?:api|access|secret|private)[-_]?key|signature|session_?id)";

/**
 * Each pattern's last group, or else all of it, is a credential, if the test beside it agrees. The text is the app's,
 * so none may read a long run and then fail where it could start again within that run.
 */
const SHAPES: readonly (readonly [RegExp, test?: RegExp])[] = [
  [/eyJ[\w-]*(?:\.[\w-]+){0,4}/g, /^[\w-]{10,}\./],
  [/-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z\d ]{0,60}-----|$)/g],
  [/:\/\/[^\s/:"]*:(?!\d+[?#])([^\s/"]+)(?=@)/g],
  [/\bbearer(?: |%20)([\w.~+/=-]{6,})/gi, /^(?!(?:tokens?|authentication|scheme|required)\.?$)/i],
  // "Basic" also starts ordinary phrases.
  [/\b[Bb]asic(?: |%20)([A-Za-z\d+/]{6,}={0,2})/g, /.[A-Z\d+/=]/],
  [/\b(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|shp(?:at|ss)_|dop_v1_)[\w-]{8,}/g],
  [/\b(?:sk-|npm_|pypi-|hf_|AIza|ya29\.|SG\.|hvs\.)[\w.-]{20,}/g, /\d|[a-z][A-Z]/],
  [/\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g],
  [/\$(?:2[abxy]?|argon2(?:id|i|d)|scrypt|pbkdf2(?:-sha\d{1,3})?|apr1|[1567y])\$[\w$./+=,-]{16,}/g],
  [/\b(?:pbkdf2[_:]sha\d{1,3}|scrypt|bcrypt(?:_sha256)?|argon2)[$:][\w$:./+=,-]{16,}/g],
  [new RegExp(String.raw`${NAMED}=["']?([^\s&;,"'\\]{4,})`, "gi")],
  [new RegExp(String.raw`${NAMED}\\?["']?: ?\\?["']([^"'\\\n]{4,})`, "gi")],
  [new RegExp(String.raw`${NAMED}"?: ?([\w.~+/=-]{6,})`, "gi"), /\d/],
];

/** Where a text holds something that is a credential by its looks. */
export function credentialsIn(text: string): Span[] {
  return SHAPES.flatMap(([pattern, test]) =>
    [...text.matchAll(pattern)].flatMap((match): Span[] => {
      const [found, end] = [match.at(-1) ?? "", match.index + match[0].length];
      return (test?.test(found) ?? true) ? [[end - found.length, end]] : [];
    }),
  );
}
