import { Blocks } from "./blocks.ts";
import {
  BACKSLASH,
  COLON,
  endOfLine,
  FORM_FEED,
  HASH,
  NEWLINE,
  refuseMergeMarker,
  SEMICOLON,
  SPACE,
  TAB,
} from "./characters.ts";
import { scanStatement } from "./scan.ts";
import type { Statement } from "./statement.ts";
import { Unparseable } from "./unparseable.ts";

const HEADER_KEYWORDS = new Set("if elif else while for try except finally with def class async".split(" "));
const KEYWORD = new RegExp(`(?:${[...HEADER_KEYWORDS].join("|")}|import|from|match|case)(?![\\w\\x80-\\uffff])`, "y");

const SPACES = / */y;

/** Splits a file into statements, and throws `Unparseable` if its lexical structure is broken. */
export function splitStatements(text: string): Statement[] {
  const nul = text.indexOf("\0");
  if (nul >= 0) throw new Unparseable("it holds NUL bytes; if it is UTF-16, save it as UTF-8", nul);
  const statements: Statement[] = [];
  const blocks = new Blocks();

  for (let at = 0; at < text.length; at = endOfLine(text, at) + 1) {
    SPACES.lastIndex = at;
    SPACES.test(text);
    let wideTabs = SPACES.lastIndex - at;
    let narrowTabs = wideTabs;
    if (wideTabs === 0) refuseMergeMarker(text, at);
    for (at += wideTabs; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB) {
        wideTabs += code === SPACE ? 1 : 8 - (wideTabs % 8);
        narrowTabs++;
      } else if (code === FORM_FEED) {
        wideTabs = narrowTabs = 0;
      } else if (wideTabs === 0 && isContinuationAt(text, at)) {
        // At the margin a backslash does not settle the indentation yet.
        at++;
      } else {
        break;
      }
    }
    at = skipBlanks(text, at);
    if (endsLine(text, at)) continue;

    at = readLine(text, at, blocks.enterLine({ wideTabs, narrowTabs }, at), statements);
    const last = statements[statements.length - 1];
    if (last?.isHeader) blocks.expectBody(last);
  }
  blocks.refuseMissingBody();
  return statements;
}

/** Adds the statements of the logical line at `lineStart`, and returns where its code ends. */
function readLine(text: string, lineStart: number, block: Statement | undefined, found: Statement[]): number {
  let at = lineStart;
  for (let parent = block; !endsLine(text, at); ) {
    const statement = readStatement(text, at, lineStart, parent);
    found.push(statement);
    at = skipBlanks(text, text.charCodeAt(statement.end) === SEMICOLON ? statement.end + 1 : statement.end);
    if (statement.isHeader) parent = statement;
  }
  return at;
}

function readStatement(text: string, start: number, lineStart: number, parent: Statement | undefined): Statement {
  const word = keywordAt(text, start);
  const expectsColon = HEADER_KEYWORDS.has(word) || (word === "case" && parent?.keyword === "match");
  const end = scanStatement(text, start, expectsColon);
  // Any line that ends in a colon opens a block: `match`, and whatever a later Python adds.
  const isHeader = lastCharacter(text, start, end) === COLON;
  const isPlainName = word === "match" ? !isHeader : word === "case" && !expectsColon;
  return { start, end, keyword: isPlainName ? "" : word, isHeader, lineStart, parent };
}

function keywordAt(text: string, start: number): string {
  KEYWORD.lastIndex = start;
  return KEYWORD.test(text) ? text.slice(start, KEYWORD.lastIndex) : "";
}

function lastCharacter(text: string, start: number, end: number): number {
  let at = end - 1;
  while (at > start && (text.charCodeAt(at) <= SPACE || text.charCodeAt(at) === BACKSLASH)) at--;
  return text.charCodeAt(at);
}

function skipBlanks(text: string, from: number): number {
  for (let at = from; ; at++) {
    const code = text.charCodeAt(at);
    if (isContinuationAt(text, at)) at++;
    else if (code !== SPACE && code !== TAB && code !== FORM_FEED) return at;
  }
}

function isContinuationAt(text: string, at: number): boolean {
  return text.charCodeAt(at) === BACKSLASH && text.charCodeAt(at + 1) === NEWLINE;
}

function endsLine(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return at >= text.length || code === NEWLINE || code === HASH;
}
