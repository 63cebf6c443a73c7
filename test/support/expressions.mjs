import fc from "fast-check";

export const VALUES = { d: { n: 3, s: "é😀", xs: [3, 1, 2], none: null, f: 2.5 }, xs: [0.1, 0.2, 0.3, 7], e: {} };

const of = (words) => fc.constantFrom(...words.split(";"));
const spaced = (words) => of(words).map((word) => ` ${word} `);
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const number = of(
  "0;1;2;3;7;10;25;0x1f;1_000;9007199254740993;18446744073709551617;0.0;0.1;0.5;1.5;2.5;2.675;1e16;1e-7;1e308;.125;5.;True;False;d['n'];d['f']",
);
const text = of(String.raw`'';'a';'ab';"it's";'n';'\n\x00';r'\d';'😀';'\uffff';'a' "b";d['s']`);
const template = of(
  "'%s';'%r %a';'%d';'%5.2f';'%-4s|';'%+05d';'%#x';'%e';'%g';'%.0f';'%#.3g';'%c';'%(n)s';'%%';'%';'%s %s';'%o'",
);

/** Mostly well typed, so that values and errors both come up often. A loop goes over a list or a tuple only. */
const kinds = fc.letrec((tie) => {
  const [any, numeric, sequence] = [tie("any"), tie("numeric"), tie("sequence")];
  const nested = (...options) => fc.oneof({ maxDepth: 4, depthIdentifier: "expression" }, ...options);
  const several = (item) => fc.array(item, { maxLength: 3 }).map((items) => items.join(", "));
  const loop = joined(
    fc.oneof(of("x;x * 2;-x;x > 1;1 / x;[x]"), any),
    " for x in ",
    sequence,
    spaced(";if x;if x != 1"),
  );
  return {
    numeric: nested(
      number,
      joined(numeric, spaced("+;-;*;/;//;%"), numeric),
      joined("(", numeric, " / ", numeric, ")"),
      joined(of("-;+"), numeric),
      joined(of("abs(;round("), numeric, ")"),
      joined("round(", numeric, ", ", of("0;1;2;-1;-20;400;None"), ")"),
      joined(of("sum(;min(;max(;len("), fc.oneof(sequence, loop), ")"),
      joined(sequence, "[", of("0;1;-1;-3;5;True;0.0"), "]"),
    ),
    sequence: nested(
      of("xs;d['xs'];[];()"),
      joined("[", several(fc.oneof(numeric, any)), "]"),
      joined("(", numeric, ", ", several(numeric), ")"),
      joined("[", loop, "]"),
      joined("(", sequence, fc.oneof(joined(" + ", sequence), spaced("* 2;* -1;* 1.0")), ")"),
    ),
    any: nested(
      fc.oneof(number, text, of("None;d;e;d['none'];d['nope']")),
      numeric,
      sequence,
      joined(any, spaced("==;!=;<;<=;>;>=;in;not in;and;or"), any),
      joined("((", any, of(") is None);) is not None)")),
      joined("(not ", any, ")"),
      joined("(", any, ")", spaced("+;-;//"), "(", any, ")"),
      joined("(", template, " % (", fc.oneof(numeric, any), "))"),
      joined(of("all(;any(;len(;min(;max(;sum(;abs("), fc.oneof(loop, several(any)), ")"),
      joined(text, fc.oneof(of("[0];[-1];[2]; * 2"), joined(" < ", text))),
    ),
  };
});

export const expression = kinds.any;
