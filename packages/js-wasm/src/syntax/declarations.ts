import { Kind, type Tokens } from "../lexical/tokens.ts";
import { Unparseable } from "../lexical/unparseable.ts";
import type { FoundImport } from "./found.ts";

/** Reads the statement at an `import`. Nothing, if it is an alias or the word only names a member. */
export function readImportStatement(tokens: Tokens, keyword: number): FoundImport | undefined {
  const next = keyword + 1;
  const equals = tokens.text(next) === "type" && tokens.text(next + 1) !== "=" ? next + 2 : next + 1;
  const isAssignment = tokens.kind(equals - 1) === Kind.Word && tokens.text(equals) === "=";
  if (isAssignment && !(tokens.text(equals + 1) === "require" && tokens.text(equals + 2) === "(")) return undefined;

  const found = isAssignment
    ? readAssignment(tokens, keyword, equals)
    : tokens.kind(next) === Kind.String
      ? finish(tokens, keyword, next, false)
      : readFromClause(tokens, keyword);
  if (!found && isStatement(tokens, keyword)) throw unreadable(tokens, keyword);
  return found;
}

/** Reads the statement at an `export`, if it takes from another module. */
export function readExportStatement(tokens: Tokens, keyword: number): FoundImport | undefined {
  const found = readFromClause(tokens, keyword);
  if (found) return found;
  const clause = tokens.text(keyword + 1) === "type" ? keyword + 2 : keyword + 1;
  const opener = tokens.text(clause);
  const needsModule = opener === "*" || (opener === "{" && tokens.text(tokens.partner(clause) + 1) === "from");
  if (needsModule && isStatement(tokens, keyword)) throw unreadable(tokens, keyword);
  return undefined;
}

/** Any words may come before `from`, so that the next modifier after `defer` and `source` is read too. */
function readFromClause(tokens: Tokens, keyword: number): FoundImport | undefined {
  let at = keyword + 1;
  for (; !namesModule(tokens, at); at = tokens.partner(at) + 1) {
    if (!continuesClause(tokens, at)) return undefined;
  }
  return at > keyword + 1 ? finish(tokens, keyword, at + 1, takesOnlyTypes(tokens, keyword + 1, at)) : undefined;
}

function namesModule(tokens: Tokens, at: number): boolean {
  return tokens.text(at) === "from" && tokens.kind(at + 1) === Kind.String;
}

function continuesClause(tokens: Tokens, at: number): boolean {
  const text = tokens.text(at);
  if (text === "{") return specifiersIn(tokens, at) !== undefined;
  if (text === "*" || text === ",") return true;
  if (tokens.text(at - 1) === "as" && namesModule(tokens, at + 1)) return isName(tokens, at);
  return tokens.kind(at) === Kind.Word && text !== "import" && text !== "export";
}

function takesOnlyTypes(tokens: Tokens, clause: number, from: number): boolean {
  // In `import type from` and `import type, { a } from`, it names the default export.
  if (marksType(tokens, clause)) return clause + 1 < from && tokens.text(clause + 1) !== ",";
  if (tokens.text(clause) !== "{") return false;
  const specifiers = specifiersIn(tokens, clause) ?? [];
  // `a` and `a as b` have an odd length, even where `a` is `type`. A modifier makes it even.
  return specifiers.length > 0 && specifiers.every(({ first, length }) => length % 2 === 0 && marksType(tokens, first));
}

/** The runs of names between a brace and its partner, if nothing else is there. */
function specifiersIn(tokens: Tokens, brace: number): { first: number; length: number }[] | undefined {
  const specifiers = [];
  const end = tokens.partner(brace);
  for (let at = brace + 1; at < end; at++) {
    const first = at;
    while (isName(tokens, at)) at++;
    if (at === first || (at < end && tokens.text(at) !== ",")) return undefined;
    specifiers.push({ first, length: at - first });
  }
  return specifiers;
}

/** `import a = require("b")` */
function readAssignment(tokens: Tokens, keyword: number, equals: number): FoundImport | undefined {
  const specifier = equals + 3;
  const isLiteral = tokens.kind(specifier) === Kind.String || tokens.kind(specifier) === Kind.Template;
  if (!isLiteral || tokens.text(specifier + 1) !== ")") return undefined;
  const first = tokens.keyword(keyword - 1) === "export" ? keyword - 1 : keyword;
  const last = tokens.text(specifier + 2) === ";" ? specifier + 2 : specifier + 1;
  return { first, last, specifier, typeOnly: equals > keyword + 2 };
}

/** Reads on from the module's name, through any attributes, to the end of the statement. */
function finish(tokens: Tokens, first: number, specifier: number, typeOnly: boolean): FoundImport | undefined {
  const hasAttributes = /^(with|assert)$/.test(tokens.text(specifier + 1)) && tokens.text(specifier + 2) === "{";
  const last = hasAttributes ? tokens.partner(specifier + 2) : specifier;
  const after = tokens.text(last + 1);
  if (after === ";") return { first, last: last + 1, specifier, typeOnly };
  return after === "" || after === "}" || tokens.startsLine(last + 1)
    ? { first, last, specifier, typeOnly }
    : undefined;
}

/** In brackets the word may name a member: `{ import: 1 }`, `{ import as a }`, or a field alone on its line. */
function isStatement(tokens: Tokens, keyword: number): boolean {
  if (!tokens.isNested(keyword)) return true;
  const next = tokens.text(keyword + 1);
  const startsClause = next === "{" || next === "*" || (isName(tokens, keyword + 1) && next !== "as");
  return startsClause && !tokens.startsLine(keyword + 1);
}

function isName(tokens: Tokens, index: number): boolean {
  return tokens.kind(index) === Kind.Word || tokens.kind(index) === Kind.String;
}

/** `typeof` is Flow's. */
function marksType(tokens: Tokens, index: number): boolean {
  return tokens.text(index) === "type" || tokens.text(index) === "typeof";
}

function unreadable(tokens: Tokens, keyword: number): Unparseable {
  return new Unparseable(`this ${tokens.text(keyword)} statement cannot be read`, tokens.from(keyword));
}
