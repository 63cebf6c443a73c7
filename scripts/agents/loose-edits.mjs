// Edits that do not quite match their file. Each agent has its own idea of what they mean.
import { patchOf } from "./hosts.mjs";

const BODY = "top\n\ndef f(a):\n    x = 1\n    return x\n\nend\n";
const OLD = "def f(a):\n    x = 1\n";
const NEW = "def g(a):\n    y = 2\n";
const crlf = (text) => text.replaceAll("\n", "\r\n");

/** The file, the old text, the new text, and whether every match is meant. */
export const REPLACEMENTS = {
  "crlf-file": [crlf(BODY), OLD, NEW],
  "crlf-texts": [BODY, crlf(OLD), crlf(NEW)],
  "mixed-endings": [BODY.replace("top\n", "top\r\n"), OLD, NEW],
  "trailing-blanks": [BODY.replace("(a):", "(a):  "), OLD, NEW],
  "blanks-at-the-end": [BODY.replace("(a):", "(a): ").replace("1\n", "1  \n"), OLD.trim(), NEW.trim()],
  "blanks-in-old": [BODY, "def f(a):  \n    x = 1 ", NEW.trim()],
  "less-indented": [BODY, "x = 1\nreturn x", "y = 2\nif y:\n  return y"],
  "more-indented": [BODY, "      x = 1\n      return x\n", "      y = 2\n\n        z\n  return y\n"],
  tabs: [BODY.replaceAll("    ", "\t"), OLD, NEW],
  "tabs-in-old": [BODY, "\tx = 1\n\treturn x", "\ty = 2\n\treturn y"],
  "inner-blanks": [BODY, "x  =  1", "y = 2"],
  "no-blanks": [BODY, "x=1", "y = 2"],
  "part-of-a-line": [BODY, "f(a):\n  x =", "g(a):\n  y ="],
  "blank-lines-around": [BODY, "\n\n\ndef f(a):\n", "\n\ndef g(a):\n"],
  "blank-line-left-out": [BODY, "top\ndef f(a):", "new\ndef g(a):"],
  "curly-quotes": [BODY.replace("x = 1", "x = “a” ‘b’"), "def f(a):\n    x = \"a\" 'b'", 'def g(a):\n    y = "c"'],
  dashes: [BODY.replace("x = 1", "x = 1 – 2"), "def f(a):\n    x = 1 - 2", NEW.trim()],
  "upper-case": [BODY, "DEF f(a):\n    x = 1", NEW.trim()],
  "wrong-middle": [BODY, "def f(a):\n    x = 2\n    return x", "pass"],
  "escaped-newline": [BODY, "def f(a):\\n    x = 1", "a\\nb"],
  "unicode-escape": [BODY.replace("x = 1", "x = é"), "def f(a):\n    x = \\u00e9\n", NEW],
  "loose-deletion": [BODY, "  x = 1\n  return x\n", ""],
  "loose-twice": ["  a\n  b\nc\n\ta\n\tb\n", "a\nb", "z"],
  "exact-twice": ["a\nb\na\n", "a", "z"],
  "last-newline": ["a\nb", "b", "c\n"],
  "loose-last-line": ["a\n  b\n  c", "b\nc\n", "d\n"],
  dollars: [BODY, "x = 1", "x = '$& $$'"],
  "dollars-everywhere": ["a\nb\na\n", "a", "$&$$", true],
  "loose-everywhere": ["  a\n  b\nc\n\ta\n\tb\n", "a\nb", "y\nz", true],
  wrapped: [BODY, "x = 1\nreturn x", "if a:\n  x = 1\n  return x"],
  unwrapped: [BODY, "def f(a):\n  x = 1\n  return x", "x = 1\nreturn x"],
  flattened: [BODY, "def f(a):\nx = 1\nreturn x", "a\nb"],
  "a-line-deleted": [BODY, "top", ""],
  "the-end-of-a-line-deleted": [BODY, " = 1", ""],
  "an-indented-line-deleted": [BODY, "x = 1", ""],
  "one-slip": [BODY, "def f(a):\n    x = 1\n    retrun x\n", NEW],
  "half-the-middle": ["a\nb\nccc\nd\n", "a\nb\nxxx\nd", "z"],
  "empty-old": [BODY, "", NEW],
};

const update =
  (...lines) =>
  (file) =>
    patchOf(`*** Update File: ${file}`, ...lines);
const plain = update("@@", " top", "+new");
const respelled = (from, to) => (file) => plain(file).replace(from, to);

/** The file, and the patch for its path. */
export const PATCHES = {
  plain: [BODY, plain],
  "numbered-header": [BODY, respelled("@@", "@@ -1,1 +1,2 @@")],
  "no-header": [BODY, update(" top", "+new")],
  "tight-anchor": ["x\nf\nx\n", update("@@f", "-x", "+y")],
  "two-anchors": ["x\nf\nx\ng\nx\n", update("@@ f", "@@ g", "-x", "+y")],
  "missing-anchor": [BODY, update("@@ nothing", " top", "+new")],
  "bare-context": [BODY, respelled(" top", "top")],
  "empty-context": [BODY, update("@@", " top", "", "+new", " def f(a):")],
  "only-additions": [BODY, update("@@ top", "+new")],
  "loose-context": [BODY, update("@@", " x = 1", "+new", " return x")],
  "crlf-file": [crlf(BODY), plain],
  "crlf-patch": [BODY, (file) => crlf(plain(file))],
  "end-of-file": ["x\nx\n", update("@@", "-x", "+y", "*** End of File")],
  "loose-before-exact": ["  x\nx\n", update("@@", "-x", "+y")],
  "part-of-an-anchor": [BODY, update("@@ def f", "-    x = 1", "+    y = 2")],
  "shared-context": ["a\nb\nc\n", update("@@", "-a", "+A", " b", "@@", " b", "-c", "+C")],
  "last-context-blank": ["a\n", update("@@", "-a", "+b", " ")],
  wrapped: [BODY, update("@@", "-x = 1", "+if a:", "+  x = 1")],
  "out-of-order": [BODY, update("@@", "-end", "+z", "@@", "-top", "+a")],
  "prose-before": [BODY, (file) => `Here is the patch:\n${plain(file)}`],
  "prose-after": [BODY, (file) => `${plain(file)}That is all.`],
  "no-end": [BODY, respelled("*** End Patch\n", "")],
  "no-space": [BODY, respelled("File: ", "File:")],
  "two-spaces": [BODY, respelled("File: ", "File:  ")],
  "same-file-twice": [BODY, (file) => update("@@", "-top", "+a", `*** Update File: ${file}`, "@@", "-end", "+z")(file)],
  "blank-in-add": [null, (file) => patchOf(`*** Add File: ${file}`, "+a", "", "bare", "+b", "+")],
  "only-move": [BODY, (file) => update(`*** Move to: ${file}.moved`)(file)],
  "move-to-itself": [BODY, (file) => update(`*** Move to: ${file}`, "@@", "-top", "+a")(file)],
  "end-as-context": ["*** End Patch\nx\n", update("@@", " *** End Patch", "+new")],
  "tight-move": [BODY, (file) => update(`*** Move to:${file}.moved`, "@@", "-top", "+a")(file)],
};
