const LITERAL_STOPS: Readonly<Record<string, RegExp>> = {
  '"': /\\[\s\S]|["\n]/g,
  "'": /\\[\s\S]|['\n]/g,
  "`": /\\[\s\S]|`|\$\{/g,
  "/": /\\.|[[\]/\n]/g,
};

/** The offset of what ends a literal: its closer, a substitution, or the end of the line or text. */
export function endOfLiteral(text: string, from: number, opener: string): number {
  const stops = LITERAL_STOPS[opener] ?? /$/g;
  stops.lastIndex = from;
  let isInClass = false;
  for (let match = stops.exec(text); match; match = stops.exec(text)) {
    const [stop] = match;
    if (stop === "[" || stop === "]") isInClass = stop === "[";
    else if (stop[0] !== "\\" && !(isInClass && stop === "/")) return match.index;
  }
  return text.length;
}
