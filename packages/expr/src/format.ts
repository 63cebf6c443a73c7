import { type Budget, limitElements } from "./budget.ts";
import { Failure } from "./errors.ts";
import { isNegative, magnitude, scaled, toFloat } from "./floats.ts";
import { escapeOf, floatRepr, repr } from "./repr.ts";
import { lengthOf, numberOf, Tuple, typeName, type Value } from "./values.ts";

const FIELD = /%(?:\(([^()]*)\))?([-+ #0]*)(\d*)(?:\.(\d*))?[hlL]?(.?)/gsu;

/** Python's `text % values`, without `*` for a width. */
export function format(template: string, operand: Value, budget: Budget): string {
  const values = operand instanceof Tuple ? [...operand.items] : [operand];
  budget.spend(template.length);
  const text = template.replace(
    FIELD,
    (field, key: string | undefined, flags: string, width: string, digits: string | undefined, type: string) => {
      if (field === "%%") return "%";
      const positional = values.shift();
      const value = key === undefined ? positional : operand instanceof Map ? operand.get(key) : undefined;
      if (value === undefined) throw new Failure(`there is no value for ${field}`);
      limitElements(Math.max(Number(width), Number(digits ?? 0)));
      const precision = digits === undefined ? undefined : Number(digits);
      const isText = /[srac]/.test(type);
      const [lead, body] = isText
        ? ["", asText(value, type, precision, budget)]
        : asNumber(value, type, precision, flags);
      const room = Math.max(0, Number(width) - lead.length - (lengthOf(body) ?? 0));
      budget.spend(body.length + room);
      if (flags.includes("-")) return lead + body + " ".repeat(room);
      return flags.includes("0") && !isText ? lead + "0".repeat(room) + body : " ".repeat(room) + lead + body;
    },
  );
  // Python takes whatever can be indexed for a mapping, whose values need not all be used.
  if (values.length > 0 && !(operand instanceof Map) && !Array.isArray(operand))
    throw new Failure("the format does not use all its values");
  return text;
}

function asText(value: Value, type: string, precision: number | undefined, budget: Budget): string {
  if (type === "c") {
    const code = numberOf(value);
    if (typeof code === "bigint" && code >= 0n && code <= 0x10ffffn) return String.fromCodePoint(Number(code));
    if (typeof value === "string" && lengthOf(value) === 1) return value;
    throw new Failure("%c needs one character or its number");
  }
  const text = type === "s" && typeof value === "string" ? value : repr(value, budget);
  return [...(type === "a" ? text.replace(/\P{ASCII}/gu, escapeOf) : text)].slice(0, precision).join("");
}

/** What goes before any padding with zeros, and what after. */
function asNumber(
  value: Value,
  type: string,
  precision: number | undefined,
  flags: string,
): [lead: string, body: string] {
  const number = numberOf(value);
  if (!/[diuoxXeEfFgG]/.test(type)) throw new Failure(`%${type} is no format`);
  if (number === undefined || (typeof number === "number" && /[oxX]/.test(type)))
    throw new Failure(`%${type} cannot take ${typeName(value)}`);
  const signOf = (negative: boolean): string =>
    negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const cased = (text: string): string => (/[XEFG]/.test(type) ? text.toUpperCase() : text);
  const isAlternate = flags.includes("#");
  if (/[efg]/i.test(type)) {
    const float = toFloat(number);
    return [
      signOf(isNegative(float)),
      cased(floatDigits(Math.abs(float), type.toLowerCase(), precision ?? 6, isAlternate)),
    ];
  }
  const whole = typeof number === "number" ? scaled(Math.trunc(number), 0) : number;
  const radix = type === "o" ? 8 : /x/i.test(type) ? 16 : 10;
  return [
    signOf(whole < 0n) + (isAlternate && radix !== 10 ? `0${type}` : ""),
    cased(
      magnitude(whole)
        .toString(radix)
        .padStart(precision ?? 0, "0"),
    ),
  ];
}

function floatDigits(size: number, type: string, precision: number, isAlternate: boolean): string {
  if (!Number.isFinite(size)) return floatRepr(size);
  const fixed = (places: number, shift = 0): string => {
    const digits = String(scaled(size, places + shift)).padStart(places + 1, "0");
    const text = `${digits.slice(0, digits.length - places)}.${digits.slice(digits.length - places)}`;
    return isAlternate ? text : (type === "g" ? text.replace(/0+$/, "") : text).replace(/\.$/, "");
  };
  if (type === "f") return fixed(precision);

  const places = type === "g" ? Math.max(precision, 1) - 1 : precision;
  let exponent = Number(size.toExponential(100).split("e")[1]);
  if (String(scaled(size, places - exponent)).length > places + 1) exponent++;
  if (type === "g" && exponent >= -4 && exponent <= places) return fixed(places - exponent);
  return `${fixed(places, -exponent)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}
