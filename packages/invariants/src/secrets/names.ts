const STRONG =
  /passw|passphrase|passcode|secret|credential|authorization|(?:api|access|private|signing|encryption|session|licen[sc]e|auth) ?key|\b(?:pass|pwd|pin|t?otp|cvv|cvc|jwt|bearer|csrf|xsrf|salt)\b|\b(?:recovery|backup|reset|verification|auth|access) codes?\b/;
// These also name things that are counted, so a number is a secret only where the name ends with them.
const WEAK = /token|cookie/;
const WEAK_NUMBER = /(?:token|cookie)(?: (?:value|code|number))?$/;
const SESSION = /(?:\bsid|sess(?:ion)? ?id|\bsession|\bauth|\bkeys?)$/;
const MIN_SESSION_LENGTH = 16;
/** A last word that makes a name one for a fact about a secret. */
const FACT =
  /\b(?:ids?|type|kind|name|status|state|scopes?|count|balance|amount|total|limit|price|cost|used|left|remaining|attempts|length|age|ttl|at|in|expires|expiry|rate|version)$/;

export type Kind = "secret" | "secret-text" | "session" | "plain";

/** What the name of a field, a header or a variable says of its value. A JSONPath counts as a name. */
export function kindOf(name: string): Kind {
  const words = wordsOf(name);
  if (SESSION.test(words)) return "session";
  if (FACT.test(words)) return "plain";
  if (STRONG.test(words) || WEAK_NUMBER.test(words)) return "secret";
  return WEAK.test(words) ? "secret-text" : "plain";
}

/** A session or a key is as often an ordinary entity with a short id. */
export function isSecret(kind: Kind, value: string | number | bigint): boolean {
  if (kind === "session") return String(value).length >= MIN_SESSION_LENGTH;
  return kind === "secret" || (kind === "secret-text" && typeof value === "string");
}

/** Whether a name is one for who or what something is. */
export function identifies(name: string): boolean {
  return /(?:\b(?:uu|u)?id|name|email|slug|role)$/.test(wordsOf(name));
}

function wordsOf(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}
